import { parseArgs, type ParseArgsConfig } from 'node:util';
import { flagOf, loadSettings, SETTINGS, UserError, type Setting } from '@jev/config';

type Options = NonNullable<ParseArgsConfig['options']>;

const settingFlags = Object.values<Setting>(SETTINGS)
  .filter((each) => !each.isSecret)
  .map((each) => [flagOf(each), { type: 'string' }]);

/** Parses a command's own options, `--config` and any setting. On `--help` it prints `usage` and exits. */
export function parseCommand<const Own extends Options>(args: string[], usage: string, own: Own) {
  const options = {
    ...Object.fromEntries(settingFlags),
    config: { type: 'string' },
    help: { type: 'boolean', short: 'h' },
    ...own,
  } as Own;
  const { values, positionals } = parseOrExplain(args, options);
  if ('help' in values) {
    console.log(usage);
    process.exit(0);
  }
  // A command's own option hides the setting of the same name.
  const flags = Object.fromEntries(Object.entries(values).filter(([name]) => !Object.hasOwn(own, name)));
  return { values, positionals, settings: loadSettings(flags) };
}

/** Scripts pass any text after `--input`, and Node takes one that starts with a dash for a forgotten value. */
function withInputAttached(args: string[]): string[] {
  const at = args.findIndex((arg) => arg === '--input' || arg === '--');
  const hasText = args[at] === '--input' && at + 1 < args.length;
  return hasText ? args.toSpliced(at, 2, `--input=${args[at + 1]}`) : args;
}

function parseOrExplain<Own extends Options>(args: string[], options: Own) {
  try {
    return parseArgs({ args: withInputAttached(args), options, allowPositionals: true });
  } catch (error) {
    throw new UserError((error as Error).message.split(/\. |\n/)[0]!, 2);
  }
}
