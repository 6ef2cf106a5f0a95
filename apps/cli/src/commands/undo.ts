import { UserError } from '@jev/config';
import { printable, quoted } from '@jev/config/printable';
import { historyOf } from '@jev/pre-router';
import { placeOf } from '@jev/workspace';
import { parseCommand } from '../arguments.ts';

const USAGE = `Usage: jev undo [--workdir DIR]

Takes back the last replace or split in this repository, unless one of its files was edited since.`;

export async function run(args: string[]): Promise<void> {
  const { values, positionals, settings } = parseCommand(args, USAGE, { workdir: { type: 'string' } });
  if (positionals.length)
    throw new UserError('undo takes back a whole request, and cannot be given a file', 2);
  const { request, changes } = historyOf(placeOf(values.workdir ?? '.'), settings).undo();
  console.log(
    [`Took back ${quoted(request, 200)}:`, ...changes.map(({ path }) => `  ${printable(path)}`)].join('\n'),
  );
}
