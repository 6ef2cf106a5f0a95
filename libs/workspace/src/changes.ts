import { join } from 'node:path';
import { UserError } from '@jev/config/user-error';
import { isSameState, readState, type FileState } from './file-state.ts';
import { writeState } from './write-state.ts';

/** Without `before` it creates the file; without `after` it deletes it. */
export interface Change {
  /** Relative to the top of the working tree. */
  readonly path: string;
  readonly before?: FileState;
  readonly after?: FileState;
}

export const reversed = ({ path, before, after }: Change): Change => ({ path, before: after, after: before });

export const staleAmong = (root: string, changes: readonly Change[]): string[] =>
  changes
    .filter(({ path, before }) => !isSameState(readState(join(root, path)), before))
    .map(({ path }) => path);

function writeAll(root: string, changes: readonly Change[]): void {
  // Deletions go first, since a new file may take the place of a folder.
  const ordered = [...changes.filter(({ after }) => !after), ...changes.filter(({ after }) => after)];
  for (const [index, { path, after }] of ordered.entries()) {
    try {
      writeState(root, path, after);
    } catch (error) {
      for (const done of ordered.slice(0, index + 1).reverse())
        if (staleAmong(root, [done]).length) writeState(root, done.path, done.before);
      const { code, message } = error as NodeJS.ErrnoException;
      throw new UserError(`nothing was changed, as ${path} cannot be written (${code ?? message})`);
    }
  }
}

export const INTERRUPTS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Makes all of the changes or none. Each file must still be as its change expects. */
export function applyChanges(root: string, changes: readonly Change[]): void {
  const stale = staleAmong(root, changes);
  if (stale.length)
    throw new UserError(`nothing was changed, as these were edited since: ${stale.join(', ')}`);

  // With a listener, an interrupt no longer ends the process between two files.
  const ignore = () => {};
  for (const signal of INTERRUPTS) process.on(signal, ignore);
  try {
    writeAll(root, changes);
  } finally {
    for (const signal of INTERRUPTS) process.off(signal, ignore);
  }
}
