import { UserError, type Settings } from '@jev/config';
import type { Exit } from '@jev/launcher';
import { carryOut, launch } from '@jev/pre-router';
import { parseCommand } from '../arguments.ts';
import { isDashedText } from '../dashed-text.ts';
import { exitCodeOf, JOB_OPTIONS, JOB_USAGE, jobOf } from '../pre-router/job.ts';
import { note } from '../pre-router/output.ts';
import { refuseMissingConfig, requestOf, routeAndReport } from '../pre-router/request.ts';
import { isPlainPrompt } from '../pre-router/shell-wrappers.ts';

const USAGE = `Usage: jev run TEXT [options]

Does a request directly, or starts the agent that the rules choose, through the gateway.

${JOB_USAGE}
  --profile NAME  cost-effective, low-latency, or one in rules.yaml
  -q, --quiet     Leave out the [route] line on standard error
  --typed NAME    For the wrappers: what follows "--" was typed after claude, or codex`;

const parse = (args: string[]) =>
  parseCommand(args, USAGE, { ...JOB_OPTIONS, typed: { type: 'string' }, model: { type: 'string' } });

type Options = ReturnType<typeof parse>['values'];

/** What a wrapper does. The agent that was typed starts whatever happens to the rules. */
async function runTyped(name: string, args: string[], settings: Settings, options: Options): Promise<Exit> {
  if (name !== 'claude' && name !== 'codex') throw new UserError('--typed must be claude or codex', 2);
  if (!isPlainPrompt(args)) return launch(name, args, settings);
  const request = requestOf(options, args);
  const typedFirst = { ...settings, defaultAgent: name === 'claude' ? 'claude-code' : name } as const;
  const routing = await routeAndReport(request, typedFirst, options.quiet).catch((error) =>
    note(error.message),
  );
  return routing
    ? carryOut(jobOf(request, options, typedFirst), routing)
    : launch(name, isDashedText(request.text) ? ['--', ...args] : args, settings);
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals, settings } = parse(args);
  // As a setting it names Jev's model, which is not what anyone means here.
  if (values.model) throw new UserError("run takes no --model; a rule's model field names the agent's", 2);
  refuseMissingConfig(values, settings);
  if (values.typed !== undefined)
    return exitCodeOf(await runTyped(values.typed, positionals, settings, values));
  const request = requestOf(values, positionals);
  const routing = await routeAndReport(request, settings, values.quiet);
  return exitCodeOf(await carryOut(jobOf(request, values, settings), routing));
}
