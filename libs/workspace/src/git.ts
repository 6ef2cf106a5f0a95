import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '@jev/config/user-error';

/** The top of the working tree that holds a folder, found without starting git. */
export function findRepository(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : findRepository(dirname(folder));
}

/** Inside a git hook these point every git command at the hook's repository, whatever its folder. */
export const WITHOUT_GIT_LOCATION = {
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
};

export function git(folder: string, ...args: string[]): string {
  // Loading this module takes milliseconds, and most decisions need no git.
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const { status, stdout, stderr, error } = spawnSync('git', ['--no-optional-locks', ...args], {
    cwd: folder,
    env: { ...process.env, ...WITHOUT_GIT_LOCATION },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status === 0) return stdout;
  throw new UserError(`git failed in ${folder}: ${error?.message ?? stderr.trim().split('\n')[0]}`);
}

const recordsOf = (output: string) => output.split('\0').filter(Boolean);

export interface Status {
  /** Undefined before the first commit. */
  readonly head?: string;
  /** Staged, unstaged and untracked, relative to the top. */
  readonly changed: readonly string[];
  /** Git's own account, which also names the branch and what is staged. */
  readonly report: string;
}

/** How many fields precede the path, by the kind of record. */
const FIELDS_BEFORE_PATH: Record<string, number> = { '1': 8, u: 10, '?': 1 };

export function readStatus(root: string): Status {
  const options = ['--porcelain=v2', '-z', '--branch', '--no-ahead-behind', '--no-renames', '-uall'];
  const report = git(root, 'status', ...options);
  const changed = recordsOf(report)
    .filter((record) => record[0] !== '#')
    .map((record) => record.split(' ').slice(FIELDS_BEFORE_PATH[record[0]!]).join(' '));
  return { head: /^# branch\.oid (\w+)/.exec(report)?.[1], changed, report };
}

/** Tracked and untracked files under a folder and relative to it, less the ignored ones. */
export const listFiles = (folder: string): string[] => [
  ...new Set(recordsOf(git(folder, 'ls-files', '-z', '--cached', '--others', '--exclude-standard'))),
];

export const listIgnoredFiles = (folder: string): string[] =>
  recordsOf(git(folder, 'ls-files', '-z', '--others', '--ignored', '--exclude-standard'));
