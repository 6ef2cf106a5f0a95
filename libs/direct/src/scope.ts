import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { UserError } from '@jev/config/user-error';
import { findRepository, liesBehindLink, listFiles, statOf, type Place } from '@jev/workspace';
import { decodeIfHolding, type Decoded } from './text.ts';

/** Thrown where only an agent could do what was meant. Its message says why. */
export class NeedsAgent extends Error {}

export interface TextFile extends Decoded {
  readonly path: string;
  readonly bytes: Buffer;
  readonly mode: number;
}

const LARGEST_FILE = 64 << 20;

function refuseOutside(root: string, path: string, scope: string): void {
  const steps = relative(root, path).split(sep);
  if (
    steps[0] === '..' ||
    isAbsolute(relative(root, path)) ||
    steps.some((step) => step.toLowerCase() === '.git')
  )
    throw new UserError(`${scope} lies outside the files of ${root}`);
}

/** Outside git nothing says what to ignore, so hidden folders and node_modules are. */
const walk = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return path;
    return entry.name.startsWith('.') || entry.name === 'node_modules' ? [] : walk(path);
  });

/** The full paths of the files that a scope names, in order. */
export function filesIn({ root, workdir }: Place, scope = root): string[] {
  const named = resolve(workdir, scope);
  const exists = existsSync(named);
  const path = exists ? realpathSync(named) : named;
  refuseOutside(root, path, scope);
  if (!exists) throw new NeedsAgent(`there is no ${scope}`);
  if (!statSync(path).isDirectory()) return [path];
  try {
    return (findRepository(path) ? listFiles(path).map((file) => `${path}/${file}`) : walk(path)).sort();
  } catch (error) {
    throw new NeedsAgent(`the files cannot be listed (${(error as Error).message})`);
  }
}

/** The text files that may hold the text. Links are not followed. `skip` hears of each file that cannot be searched. */
export function* readCandidates(
  paths: readonly string[],
  sought: string,
  skip: (path: string, cause: string) => void,
): Generator<TextFile> {
  for (const path of paths) {
    try {
      const stats = statOf(path);
      if (!stats?.isFile()) continue;
      if (stats.size > LARGEST_FILE) throw new Error('over 64 MB');
      const bytes = readFileSync(path);
      const decoded = decodeIfHolding(bytes, sought);
      if (decoded && !liesBehindLink(path)) yield { ...decoded, path, bytes, mode: stats.mode & 0o7777 };
    } catch (error) {
      skip(path, (error as NodeJS.ErrnoException).code ?? (error as Error).message);
    }
  }
}
