import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readFileSync, readlinkSync, realpathSync, type Stats } from 'node:fs';
import { dirname } from 'node:path';

export interface FileState {
  /** A link's are its target. */
  readonly bytes: Buffer;
  readonly mode: number | 'link';
}

/** Never follows a link. Undefined if nothing is there. */
export function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOTDIR') return undefined;
    throw error;
  }
}

/** Undefined unless a file or a link is there. */
export function readState(path: string): FileState | undefined {
  const stats = statOf(path);
  if (stats?.isSymbolicLink()) return { bytes: readlinkSync(path, 'buffer'), mode: 'link' };
  return stats?.isFile() ? { bytes: readFileSync(path), mode: stats.mode & 0o7777 } : undefined;
}

export const isSameState = (one?: FileState, other?: FileState): boolean =>
  one && other ? one.mode === other.mode && one.bytes.equals(other.bytes) : one === other;

export const digestOf = (content: string | Buffer): string =>
  createHash('sha256').update(content).digest('hex');

export const digestOfState = (state?: FileState): string | undefined =>
  state && `${state.mode}:${digestOf(state.bytes)}`;

/** Whether a folder on the way to a path is a link. The path must start with a real one. */
export function liesBehindLink(path: string): boolean {
  const folder = dirname(path);
  if (!statOf(folder)) return liesBehindLink(folder);
  return !existsSync(folder) || realpathSync(folder) !== folder;
}
