import { printable } from '@jev/config/printable';
import { textTable } from '@jev/text-table';
import { brief, change, count, dollars, plural } from '@jev/insights/wording';
import type { Estimate, ModelEstimate } from '@jev/transcripts/estimate';

const TITLES = [
  'Model',
  '>Requests',
  '>Input tokens',
  '>With Jev Relay',
  '>Cost',
  '>With Jev Relay',
  '>Change',
];
const SKIPPED_SHOWN = 3;

function rowOf(title: string, models: readonly ModelEstimate[]): string[] {
  const sum = (field: Exclude<keyof ModelEstimate, 'model'>) =>
    models.reduce((total, each) => total + each[field], 0);
  const [direct, relayed] = [sum('directDollars'), sum('relayedDollars')];
  const tokens = [sum('directTokens'), sum('relayedTokens')].map(brief);
  return [
    title,
    count(sum('requests')),
    ...tokens,
    dollars(direct),
    dollars(relayed),
    change(direct ? relayed / direct : 1),
  ];
}

export function estimateText({ transcripts, models, unknownModels, skipped }: Estimate): string {
  const rows = [...models.map((each) => rowOf(each.model, [each])), rowOf('Total', models)];
  const unshown = skipped.length - SKIPPED_SHOWN;
  const notes = [
    `From ${plural(transcripts, 'transcript')}, at API list prices; on a subscription the dollars are API-equivalent.`,
    'The saving is a simulation, without Jev, in which the agent does just what it did then.',
    unknownModels.length > 0 &&
      `"other" has stand-in prices; models.yaml can price ${unknownModels.join(', ')}.`,
    ...skipped.slice(0, SKIPPED_SHOWN).map((cause) => `Left out: ${cause}.`),
    unshown > 0 && `Left out: ${count(unshown)} more, which --json lists.`,
  ];
  return [textTable(TITLES, rows), '', ...notes.filter((note) => note !== false).map(printable)].join('\n');
}
