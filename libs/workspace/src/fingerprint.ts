import { join } from 'node:path';
import { digestOf, digestOfState, readState, statOf } from './file-state.ts';
import { listIgnoredFiles, readStatus } from './git.ts';

const LARGEST_FILE_READ = 1 << 20;

function stampOf(path: string): string {
  const stats = statOf(path);
  return `${stats?.ino}:${stats?.size}:${stats?.ctimeMs}`;
}

/** Stands for HEAD and every uncommitted change. Undefined if a submodule or an inner repository has changes. */
export function fingerprintOf(root: string, { report, changed } = readStatus(root)): string | undefined {
  const contents: unknown[] = [];
  for (const path of changed.map((relative) => join(root, relative))) {
    const stats = statOf(path);
    if (stats?.isDirectory()) return undefined;
    contents.push(stats && stats.size > LARGEST_FILE_READ ? stampOf(path) : digestOfState(readState(path)));
  }
  return digestOf(`${report}${contents.join()}`);
}

/** Changes whenever a file that git ignores does, such as a build's output. */
export const ignoredFilesStamp = (root: string): string =>
  digestOf(
    listIgnoredFiles(root)
      .map((path) => path + stampOf(join(root, path)))
      .join(),
  );
