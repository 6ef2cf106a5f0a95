import type { Answer, ClientAudit } from '@jev/insights';
import type { LastQuestion } from '@jev/jev-client';
import { connectGateway, type GatewayClient } from '@jev/launcher/gateway';
import { LOCAL_HELP, parseOptions, printAnswer } from '../insights/options.ts';
import { auditText } from '../insights/print-audit.ts';

const USAGE = `Usage: jev audit [options]

Shows the tools and instructions that your agents send with every request,
what they cost, and which MCP servers were never called.

  --jev     Print exactly what your last request sent to Jev
  --json    Print JSON
  --local   ${LOCAL_HELP}`;

const OPTIONS = { jev: { type: 'boolean' }, json: { type: 'boolean' }, local: { type: 'boolean' } } as const;

const NOTHING_SEEN =
  'None of your requests passed through this gateway in the last seven days. Start an agent with "jev claude" or "jev codex".';

/** Only the bodies go to standard output, so they can be piped. */
async function printLastQuestion(gateway: GatewayClient): Promise<void> {
  const { question } = await gateway.get<{ question: LastQuestion | null }>('/jev/last-question');
  if (!question) return console.error('The gateway has no record of a routing question of yours to Jev.');
  console.error(`Sent to ${question.host} at ${new Date(question.at).toISOString()}, one call to a line:`);
  for (const body of question.bodies) console.log(body);
}

export async function run(args: string[]): Promise<void> {
  const { values, settings } = parseOptions(args, USAGE, OPTIONS);
  const gateway = await connectGateway(settings, { start: true, local: values.local });
  if (values.jev) return printLastQuestion(gateway);
  const audit = await gateway.get<Answer<{ clients: ClientAudit[] }>>('/jev/insights/audit');
  printAnswer(audit, values.json, () => audit.clients.map(auditText).join('\n\n\n') || NOTHING_SEEN);
}
