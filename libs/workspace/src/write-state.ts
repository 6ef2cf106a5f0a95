import { mkdirSync, readdirSync, rmdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '@jev/config/user-error';
import writeFileAtomic from 'write-file-atomic';
import { liesBehindLink, statOf, type FileState } from './file-state.ts';

function removeEmptyFolders(root: string, folder: string): void {
  if (folder === root || folder === process.cwd() || !statOf(folder)?.isDirectory()) return;
  if (readdirSync(folder).length) return;
  rmdirSync(folder);
  removeEmptyFolders(root, dirname(folder));
}

/** Replaces a file whole, so that neither a crash nor a hard link to it sees half of it. */
export function writeState(root: string, relative: string, state: FileState | undefined): void {
  const path = join(root, relative);
  if (liesBehindLink(path)) throw new UserError(`${relative} lies behind a link`);
  if (!state || state.mode === 'link' || statOf(path)?.isSymbolicLink()) rmSync(path, { force: true });
  if (!state) return removeEmptyFolders(root, dirname(path));
  mkdirSync(dirname(path), { recursive: true });
  if (state.mode === 'link') symlinkSync(state.bytes, path);
  else writeFileAtomic.sync(path, state.bytes, { mode: state.mode, fsync: false });
}
