import type { Settings } from '@jev/config';
import { printable } from '@jev/config/printable';
import { lookUp, NeedsAgent, parseDirect, planReplace, type Hit } from '@jev/direct';
import { History, type Place } from '@jev/workspace';
import type { Job } from './job.ts';
import { storePath } from './store.ts';

export const historyOf = ({ root }: Place, settings: Settings) =>
  new History(storePath(settings, 'undo'), root);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

const lineOf = ({ path, line, text }: Hit) => `${printable(`${path}:${line}${text && `: ${text}`}`)}\n`;

function carryOut({ text, place, settings, isDryRun, write, note }: Job): void {
  const operation = parseDirect(text);
  if (!operation) throw new NeedsAgent('this is not a lookup or a replace of literal text');
  if (operation.kind === 'lookup') return write(lookUp(operation, place, note).map(lineOf).join(''));

  const { changes, diff, count } = planReplace(operation, place, note);
  if (!isDryRun) historyOf(place, settings).apply({ request: text, changes });
  write(diff);
  const extent = `${counted(count, 'occurrence')} in ${counted(changes.length, 'file')}`;
  note(isDryRun ? `would replace ${extent}` : `replaced ${extent}; "jev undo" takes that back`);
}

/** Undefined once it is done; otherwise why it needs an agent. */
export function tryDirectly(job: Job): string | undefined {
  try {
    carryOut(job);
    return undefined;
  } catch (error) {
    if (error instanceof NeedsAgent) return error.message;
    throw error;
  }
}
