import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { UserError } from '@jev/config/user-error';
import { findRepository, listFiles, type Place } from '@jev/workspace';

/** Thrown where only an agent could do what was meant. Its message says why. */
export class NeedsAgent extends Error {}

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
    if (!entry.isDirectory()) return entry.isFile() || entry.isSymbolicLink() ? path : [];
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
