import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { readTextFile, UserError } from '@jev/config';
import lockfile from 'proper-lockfile';
import { sync as writeAtomically } from 'write-file-atomic';
import type { Plan } from './plan.ts';
import { keyOf, type Results, type Slot } from './results.ts';

const STALE_LOCK_MS = 5000;

function parse(path: string, text: string): Results {
  try {
    const results: Results = JSON.parse(text);
    if (results.version === 1) return results;
  } catch {
    // Told below.
  }
  throw new UserError(`${path} is damaged, or from another version; choose another folder with --out`);
}

/** One benchmark's folder. Results are saved as they come, so the same command goes on where it stopped. */
export class Session {
  readonly folder: string;
  results: Results;

  /** Reads what there is, and writes nothing. */
  constructor(
    readonly plan: Plan,
    folder?: string,
  ) {
    this.folder = folder ?? join(plan.settings.home, 'bench', plan.fingerprint);
    this.results = this.read();
  }

  get remaining(): Slot[] {
    const done = new Set(this.results.runs.map(keyOf));
    return this.plan.schedule.filter((slot) => !done.has(keyOf(slot)));
  }

  get spent(): number {
    const { runs, abandonedDollars, active } = this.results;
    return runs.reduce((sum, run) => sum + run.dollars, abandonedDollars + (active?.dollars ?? 0));
  }

  /** Resolves to the function that unlocks it. */
  async lock(): Promise<() => Promise<void>> {
    mkdirSync(join(this.folder, 'logs'), { recursive: true, mode: 0o700 });
    // It waits just long enough for the lock of a killed process to lapse.
    const retries = { retries: STALE_LOCK_MS / 500 + 3, factor: 1, minTimeout: 500 };
    const release = await lockfile
      .lock(this.path, { realpath: false, stale: STALE_LOCK_MS, retries, onCompromised: () => {} })
      .catch((error) => {
        throw error.code === 'ELOCKED' ? new UserError(`another "jev bench" is using ${this.folder}`) : error;
      });
    this.results = this.read();
    return () => release().catch(() => {});
  }

  save(): void {
    writeAtomically(this.path, JSON.stringify(this.results), { mode: 0o600 });
  }

  /** Tasks are numbered, as a name may hold anything. */
  logPath(task: string, label: string): string {
    const number = this.plan.tasks.findIndex(({ name }) => name === task) + 1;
    return join(this.folder, 'logs', `task${number}-${label}.log`);
  }

  private get path(): string {
    return join(this.folder, 'results.json');
  }

  private read(): Results {
    const { fingerprint } = this.plan;
    const text = readTextFile(this.path);
    if (text === undefined)
      return { version: 1, fingerprint, runs: [], passesUntouched: [], abandonedDollars: 0 };
    const results = parse(this.path, text);
    if (results.fingerprint === fingerprint) return results;
    throw new UserError(
      `${this.folder} holds runs of other tasks, commits or settings; choose another folder with --out`,
    );
  }
}
