import { UserError } from '@jev/config';
import type { Answer, Report } from '@jev/insights';
import { connectGateway } from '@jev/launcher/gateway';
import { LOCAL_HELP, parseOptions, printAnswer } from '../insights/options.ts';
import { reportText } from '../insights/print-report.ts';

const USAGE = `Usage: jev report [options]

Shows spend and net saving, and compares cost, requests and time per user turn
with and without steering and compaction. The comparison needs JEV_HOLDOUT.

  --by member                  Each member's spend, and what shadow mode would have saved
  --days N                     The last N days, up to 90 (default: 30)
  --json                       Print JSON
  --resume MODEL --kind KIND   Steer again where the holdout stopped it (admins)
  --local                      ${LOCAL_HELP}`;

const OPTIONS = {
  by: { type: 'string' },
  days: { type: 'string', default: '30' },
  json: { type: 'boolean' },
  resume: { type: 'string' },
  kind: { type: 'string' },
  local: { type: 'boolean' },
} as const;

export async function run(args: string[]): Promise<void> {
  const { values, settings } = parseOptions(args, USAGE, OPTIONS);
  const { by, days, json, resume: model, kind, local } = values;
  if (by !== undefined && by.toLowerCase() !== 'member')
    throw new UserError(`--by must be member, not ${JSON.stringify(by)}`, 2);
  if (!model !== !kind) throw new UserError('--resume and --kind go together', 2);

  const gateway = await connectGateway(settings, { start: true, local });
  if (model && kind) {
    await gateway.call('DELETE', `/jev/insights/stops?${new URLSearchParams({ model, kind })}`);
    return console.log(`Steering goes on for ${model}, ${kind}, under a new test.`);
  }
  const report = await gateway.get<Answer<Report>>(`/jev/insights/report?${new URLSearchParams({ days })}`);
  printAnswer(report, json, () => reportText(report, by !== undefined));
}
