import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { UserError } from '@jev/config/user-error';
import writeFileAtomic from 'write-file-atomic';
import { applyChanges, reversed, staleAmong, type Change } from './changes.ts';
import { digestOf } from './file-state.ts';

const SUFFIX = '.v1';
const MOST_ENTRIES = 20;

export interface HistoryEntry {
  readonly request: string;
  readonly changes: readonly Change[];
}

/** The changes that were made to one working tree, the newest of which can be taken back. */
export class History {
  readonly #folder: string;

  constructor(
    store: string,
    readonly root: string,
  ) {
    this.#folder = join(store, digestOf(root));
  }

  /** The originals reach the disk before any file is touched. */
  apply(entry: HistoryEntry): void {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const earlier = this.#numbers();
    const path = this.#pathOf((earlier[0] ?? 0) + 1);
    writeFileAtomic.sync(path, serialize(entry), { mode: 0o600 });
    try {
      applyChanges(this.root, entry.changes);
    } catch (error) {
      // Any other error leaves it unknown what was written, and then the entry is the way back.
      if (error instanceof UserError) rmSync(path);
      throw error;
    }
    for (const old of earlier.slice(MOST_ENTRIES - 1)) rmSync(this.#pathOf(old), { force: true });
  }

  /** Refuses if any of the files was edited since. */
  undo(): HistoryEntry {
    const [newest] = this.#numbers();
    if (!newest) throw new UserError(`there is nothing to undo in ${this.root}`);
    const entry: HistoryEntry = deserialize(readFileSync(this.#pathOf(newest)));
    // A crash, or the user, may have left some files as they first were.
    const altered = new Set(staleAmong(this.root, entry.changes));
    applyChanges(this.root, entry.changes.filter(({ path }) => altered.has(path)).map(reversed));
    rmSync(this.#pathOf(newest));
    return entry;
  }

  #pathOf(number: number): string {
    return join(this.#folder, `${number}${SUFFIX}`);
  }

  /** Newest first. */
  #numbers(): number[] {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    return names
      .filter((name) => name.endsWith(SUFFIX))
      .map((name) => Number.parseInt(name))
      .sort((one, other) => other - one);
  }
}
