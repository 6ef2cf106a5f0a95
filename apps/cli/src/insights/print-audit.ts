import type { AuditedGroup, ClientAudit, Weight } from '@jev/insights';
import { printable } from '@jev/config/printable';
import { textTable } from '@jev/text-table';
import { BILLING, count, dayOf, dollars, plural } from '@jev/insights/wording';

const TITLES = ['', '>Tools', '>Deferred', '>Tokens', '>Per request', '>Per week', 'Last called'];

const weightCells = ({ tokens, dollarsPerRequest, dollarsPerWeek }: Weight) => [
  count(tokens),
  dollars(dollarsPerRequest),
  dollars(dollarsPerWeek),
];

const sumOf = (
  groups: readonly AuditedGroup[],
  field: 'tools' | 'deferredTools' | 'tokens' | 'dollarsPerWeek',
) => groups.reduce((sum, group) => sum + group[field], 0);

const groupRow = (group: AuditedGroup): string[] => [
  group.server === undefined ? 'Built-in tools' : `MCP ${group.server}`,
  count(group.tools),
  count(group.deferredTools),
  ...weightCells(group),
  group.server === undefined ? '' : group.lastCalledAt ? dayOf(group.lastCalledAt) : 'never',
];

function neverCalled({ groups, firstAt }: ClientAudit): string[] {
  // The gateway's own server is called seldom by design, and results can be set aside only while it is there.
  const unused = groups.filter(
    ({ server, tools, lastCalledAt }) => server && server !== 'jev' && tools && !lastCalledAt,
  );
  if (!unused.length) return [];
  const names = printable(unused.map(({ server }) => server).join(', '));
  const weight = `${count(sumOf(unused, 'tokens'))} tokens a request and ${dollars(sumOf(unused, 'dollarsPerWeek'))} a week`;
  return [`Never called since ${dayOf(firstAt)}: ${names}. That is ${weight}.`];
}

function basis({ requests, days, isCounted, isPriced, billing }: ClientAudit): string[] {
  const source = `${plural(requests, 'request')} over ${plural(days, 'day')}`;
  return [
    `Dollars are at ${BILLING[billing]} prices, with your own cache hits, ${days < 7 ? 'projected from' : 'from'} ${source}.`,
    ...(isPriced ? [] : ['The model is unknown, so its prices are stand-ins; models.yaml can price it.']),
    ...(isCounted ? [] : ['Tokens are estimated from bytes until a conversation is seen from its start.']),
  ];
}

export function auditText(audit: ClientAudit): string {
  const { client, model, groups, prefix, instructions } = audit;
  const [tools, deferred] = [sumOf(groups, 'tools'), sumOf(groups, 'deferredTools')];
  const rows = [
    ...groups.map(groupRow),
    ['Instructions', '', '', ...weightCells(instructions), ''],
    ['Whole prefix', count(tools), count(deferred), ...weightCells(prefix), ''],
  ];
  return [
    printable(
      `${client} on ${model} sends ${plural(tools, 'tool')} and ${plural(prefix.tokens, 'token')} before your first word.`,
    ),
    textTable(TITLES, rows),
    [...neverCalled(audit), ...basis(audit)].join('\n'),
  ].join('\n\n');
}
