import { UserError } from '@jev/config';
import { excerpt } from '@jev/recall/excerpt';
import { findOriginal } from '@jev/recall/stores';
import { parseCommand } from '../arguments.ts';
import { write } from '../pre-router/output.ts';

const USAGE = `Usage: jev recall ID [--lines FROM-TO] [--search TEXT]

Prints the original of a result that was set aside. Its stub gives the ID.

  --lines FROM-TO  Only these lines, counted from 1; "40" and "40-" work too
  --search TEXT    Only the lines that hold this text, in any letter case, with their neighbours`;

function rangeOf(lines = '-') {
  const [, from, dash, to] = /^([1-9]\d*)?(-)?([1-9]\d*)?$/.exec(lines) ?? [];
  if (!from && !dash) throw new UserError(`--lines must be like 10-40, not ${JSON.stringify(lines)}`, 2);
  return { from_line: Number(from ?? 0), to_line: Number((dash ? to : from) ?? 0) };
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals, settings } = parseCommand(args, USAGE, {
    lines: { type: 'string' },
    search: { type: 'string' },
  });
  if (positionals.length !== 1) throw new UserError('recall takes one id, which the stub gives', 2);
  const selection = { ...rangeOf(values.lines), search: values.search };
  const original = await findOriginal(settings, positionals[0]!);
  if (original === undefined) throw new UserError('nothing is stored under that id');
  write(excerpt(original, selection) + (values.search ? '\n' : ''));
}
