import { closeSync, constants, openSync, readFileSync, readSync } from 'node:fs';
import { liesBehindLink, statOf } from '@jev/workspace';
import { decode, mayHold, type Decoded } from './text.ts';

export interface TextFile extends Decoded {
  readonly path: string;
  readonly bytes: Buffer;
  readonly mode: number;
}

const LARGEST_FILE = 64 << 20;

const scratch = Buffer.allocUnsafe(1 << 20);

/** Most files are small and lack the text. Three system calls and no new buffer show that, at half the cost of `read`. */
function plainlyLacks(path: string, sought: Buffer): boolean {
  let file: number | undefined;
  try {
    file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    const size = readSync(file, scratch, 0, scratch.length, 0);
    return size < scratch.length && !mayHold(scratch.subarray(0, size), sought);
  } catch {
    return false;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function read(path: string, sought: Buffer): TextFile | undefined {
  const stats = statOf(path);
  if (!stats?.isFile()) return undefined;
  if (stats.size > LARGEST_FILE) throw new Error('over 64 MB');
  const bytes = readFileSync(path);
  const decoded = mayHold(bytes, sought) ? decode(bytes) : undefined;
  return decoded && !liesBehindLink(path)
    ? { ...decoded, path, bytes, mode: stats.mode & 0o7777 }
    : undefined;
}

/** The text files that may hold the text. Links are not followed. `skip` hears of each file that cannot be searched. */
export function* readCandidates(
  paths: readonly string[],
  text: string,
  skip: (path: string, cause: string) => void,
): Generator<TextFile> {
  const sought = Buffer.from(text);
  for (const path of paths) {
    try {
      const file = plainlyLacks(path, sought) ? undefined : read(path, sought);
      if (file) yield file;
    } catch (error) {
      skip(path, (error as NodeJS.ErrnoException).code ?? (error as Error).message);
    }
  }
}
