import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRunning } from './is-running.ts';

function isAbandoned(folder: string): boolean {
  try {
    return !isRunning(Number(readFileSync(join(folder, 'pid'), 'utf8')));
  } catch {
    return false;
  }
}

/** Holds one launch's files. It takes the lowest free number, as paths reach the prompt and a new one would miss the cache. */
export class PrivateFolder {
  private readonly parent: string;
  private claimed?: string;

  constructor(home: string) {
    this.parent = join(home, 'launches');
  }

  path(): string {
    if (this.claimed) return this.claimed;
    mkdirSync(this.parent, { recursive: true, mode: 0o700 });
    for (let number = 0; ; number++) {
      const folder = join(this.parent, `${number}`);
      try {
        mkdirSync(folder, { mode: 0o700 });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'EEXIST') continue;
        throw error;
      }
      writeFileSync(join(folder, 'pid'), `${process.pid}`);
      return (this.claimed = folder);
    }
  }

  /** Also removes the folders of launches that were killed. */
  remove(): void {
    if (!this.claimed) return;
    for (const folder of readdirSync(this.parent).map((name) => join(this.parent, name)))
      if (folder === this.claimed || isAbandoned(folder)) rmSync(folder, { recursive: true, force: true });
  }
}
