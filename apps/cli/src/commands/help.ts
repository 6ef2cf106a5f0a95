import { defaultOf, SETTINGS, type Setting } from '@jev/config';
import { COMMANDS } from '../command-table.ts';

function columns(rows: [name: string, text: string][]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, text]) => `  ${name.padEnd(width)}  ${text}`).join('\n');
}

const describe = (each: Setting): [string, string] => [
  each.variable,
  defaultOf(each) ? `${each.about} (default: ${defaultOf(each)})` : each.about,
];

export async function run(args: string[]): Promise<void> {
  if (args.includes('settings')) {
    console.log('Flags win over variables, and variables over config.yaml.');
    console.log('JEV_TIMEOUT_MS is --timeout-ms as a flag and timeout_ms in the file.\n');
    console.log(columns(Object.values<Setting>(SETTINGS).map(describe)));
  } else {
    console.log(`Usage: jev COMMAND [--config DIR] [options]\n\n${columns(Object.entries(COMMANDS))}\n`);
    console.log('"jev COMMAND --help" gives its options, and "jev help settings" the settings.');
  }
}
