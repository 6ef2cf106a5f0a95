import { UserError } from '@jev/config';
import { parseCommand } from '../arguments.ts';
import { asJson, asText } from '../pre-router/decision-view.ts';
import { write } from '../pre-router/output.ts';
import { refuseMissingConfig, REQUEST_OPTIONS, requestOf, routeAndReport } from '../pre-router/request.ts';

const USAGE = `Usage: jev decide --input TEXT [options]

Prints where the rules send a request, and does nothing else.

  --workdir DIR   Where the request is made (default: here)
  --format NAME   text (default) or json
  --explain       Show every rule's share
  --profile NAME  cost-effective, low-latency, or one in rules.yaml
  -q, --quiet     Leave out the [route] line on standard error`;

export async function run(args: string[]): Promise<void> {
  const { values, positionals, settings } = parseCommand(args, USAGE, {
    ...REQUEST_OPTIONS,
    format: { type: 'string' },
    explain: { type: 'boolean' },
  });
  const format = values.format?.toLowerCase() ?? 'text';
  if (format !== 'text' && format !== 'json') throw new UserError('--format must be text or json', 2);
  refuseMissingConfig(values, settings);
  const routing = await routeAndReport(requestOf(values, positionals), settings, values.quiet);
  write(`${(format === 'json' ? asJson : asText)(routing, values.explain ?? false)}\n`);
}
