import { realpathSync, statSync } from 'node:fs';
import { UserError } from '@jev/config/user-error';
import { findRepository } from './git.ts';

/** Where a request is made, in real paths. */
export interface Place {
  readonly workdir: string;
  /** The top of the working tree; outside git, the working folder. */
  readonly root: string;
  readonly isInGit: boolean;
}

export function placeOf(folder: string): Place {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(`${folder} is not a folder`, 2);
  const workdir = realpathSync.native(folder);
  const root = findRepository(workdir);
  return { workdir, root: root ?? workdir, isInGit: root !== undefined };
}
