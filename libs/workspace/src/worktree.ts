import { constants, copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '@jev/config/user-error';
import type { Change } from './changes.ts';
import { digestOfState, liesBehindLink, readState, statOf } from './file-state.ts';
import { git, listFiles, readStatus } from './git.ts';
import { writeState } from './write-state.ts';

/** A worktree needs a commit to start from. This one is on no branch. */
function emptyCommit(root: string): string {
  const identity = ['-c', 'user.name=jev', '-c', 'user.email=jev@localhost'];
  return git(
    root,
    ...identity,
    'commit-tree',
    '--no-gpg-sign',
    '-m',
    'Start',
    git(root, 'mktree').trim(),
  ).trim();
}

function stateIn(root: string, path: string) {
  return liesBehindLink(join(root, path)) ? undefined : readState(join(root, path));
}

function copyFiles(from: string, to: string): void {
  for (const path of listFiles(from)) {
    const [source, target] = [join(from, path), join(to, path)];
    const stats = statOf(source);
    if (!stats || liesBehindLink(source)) continue;
    mkdirSync(stats.isDirectory() ? target : dirname(target), { recursive: true });
    if (stats.isFile()) copyFileSync(source, target, constants.COPYFILE_FICLONE);
    else if (stats.isSymbolicLink()) writeState(to, path, readState(source));
  }
}

/**
 * A git worktree that holds another's files as they are now, uncommitted work included.
 * They are copied, not checked out, so that no filter or line-end setting alters a byte.
 */
export class Worktree {
  readonly #atStart = new Map<string, string | undefined>();

  /** `folder` is a real path that does not exist yet. */
  constructor(
    readonly root: string,
    readonly folder: string,
  ) {}

  create(): void {
    const commit = readStatus(this.root).head ?? emptyCommit(this.root);
    git(this.root, 'worktree', 'add', '--quiet', '--detach', '--no-checkout', this.folder, commit);
    copyFiles(this.root, this.folder);
    git(this.folder, 'reset', '--quiet');
    for (const path of listFiles(this.root)) this.#atStart.set(path, this.#digestOf(path));
  }

  /** What would bring the original up to date, whether or not it was committed here. Throws if both changed a file. */
  changes(): Change[] {
    const paths = new Set([...this.#atStart.keys(), ...listFiles(this.folder)]);
    const changed = [...paths].filter((path) => this.#digestOf(path) !== this.#atStart.get(path));
    return changed.map((path) => {
      const before = stateIn(this.root, path);
      if (digestOfState(before) !== this.#atStart.get(path))
        throw new UserError(`nothing was changed, as ${path} was edited meanwhile`);
      return { path, before, after: stateIn(this.folder, path) };
    });
  }

  remove(): void {
    const isRegistered = git(this.root, 'worktree', 'list', '--porcelain').includes(
      `worktree ${this.folder}\n`,
    );
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
    if (isRegistered) git(this.root, 'worktree', 'remove', '--force', '--force', this.folder);
  }

  #digestOf(path: string): string | undefined {
    return digestOfState(stateIn(this.folder, path));
  }
}
