import { cpSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { UserError } from '@jev/config';
import { digest } from '@jev/conversation';
import { repositoryOf } from '@jev/launcher';
import { findRepository, git as plainGit } from '@jev/workspace';

/** What a task starts from. */
export interface Source {
  readonly kind: 'repository' | 'folder';
  readonly path: string;
  /** The commit, or a digest of the folder's files. */
  readonly version: string;
}

/** The user's hooks and signing key have no part in making a clone. */
const NEUTRAL = [
  'core.hooksPath=/dev/null',
  'commit.gpgSign=false',
  'user.name=jev',
  'user.email=jev@localhost',
];

const git = (folder: string, ...args: string[]): string =>
  plainGit(folder, ...NEUTRAL.flatMap((each) => ['-c', each]), ...args).trim();

function requireFolder(path: string): void {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(`there is no folder ${path}`);
}

export function repositorySource(folder: string, ref: string): Source {
  requireFolder(folder);
  const path = findRepository(folder);
  if (!path)
    throw new UserError(`${folder} is in no git repository; name one with "repository", or use "folder"`);
  try {
    return {
      kind: 'repository',
      path,
      version: git(path, 'rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`),
    };
  } catch (error) {
    throw new UserError(`cannot find the commit ${JSON.stringify(ref)} (${(error as Error).message})`);
  }
}

export function folderSource(path: string): Source {
  requireFolder(path);
  const files = readdirSync(path, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(path, join(entry.parentPath, entry.name)))
    .filter((file) => !file.split('/').includes('.git'));
  const listing = files.sort().map((file) => `${file} ${digest(readFileSync(join(path, file)))}`);
  return { kind: 'folder', path, version: digest(listing.join('\n')) };
}

/** Fills an empty folder. It gets no later commit, which might hold the answer, and no way to push. */
export async function checkOut({ kind, path, version }: Source, target: string): Promise<void> {
  git(target, 'init', '--quiet');
  if (kind === 'repository') {
    git(target, 'fetch', '--quiet', '--no-tags', '--update-shallow', '--no-write-fetch-head', path, version);
    git(target, 'checkout', '--quiet', '-B', 'main', version);
  } else {
    cpSync(realpathSync(path), target, {
      recursive: true,
      verbatimSymlinks: true,
      filter: (each) => basename(each) !== '.git',
    });
    git(target, 'add', '--all');
    git(target, 'commit', '--quiet', '--allow-empty', '--message', 'Start');
  }
  // JEV_WITHHOLD knows a repository by its origin's name.
  const name = await repositoryOf({ cwd: path, env: process.env });
  if (!name) return;
  git(target, 'config', 'remote.origin.url', decodeURIComponent(name));
  // The name of an origin on this machine is also its address. Git has no transport called this.
  git(target, 'config', 'remote.origin.vcs', 'unreachable');
}
