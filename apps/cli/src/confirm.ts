import { createInterface } from 'node:readline/promises';
import { UserError } from '@jev/config';

/** Asks a question whose default is no. Without a terminal it throws `unasked`, which should name `--yes`. */
export async function isConfirmed(question: string, unasked: string): Promise<boolean> {
  if (!process.stdin.isTTY) throw new UserError(unasked, 2);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [y/N] `).catch(() => '');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}
