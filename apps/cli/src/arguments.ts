import { parseArgs, type ParseArgsConfig } from 'node:util';
import { flagOf, loadSettings, SETTINGS, UserError, type Setting } from '@jev/config';
import { isDashedText } from './dashed-text.ts';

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

/** Node takes whatever starts with a dash for an option. No real argument can start with this mark. */
const TEXT_MARK = '\0';

/** Scripts pass any text after `--input`. */
const markText = (arg: string, at: number, args: string[]): string =>
  isDashedText(arg) || args[at - 1] === '--input' ? TEXT_MARK + arg : arg;

const unmark = <Value>(value: Value) => (typeof value === 'string' ? value.replace(TEXT_MARK, '') : value);

function parseOrExplain<Own extends Options>(args: string[], options: Own) {
  try {
    const { values, positionals } = parseArgs({ args: args.map(markText), options, allowPositionals: true });
    const entries = Object.entries(values).map(([name, value]) => [name, unmark(value)]);
    return { values: Object.fromEntries(entries) as typeof values, positionals: positionals.map(unmark) };
  } catch (error) {
    throw new UserError((error as Error).message.split(/\. |\n/)[0]!, 2);
  }
}
