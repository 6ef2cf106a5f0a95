type Count = { total: number; readonly until: number };

/** Where counts outlive the process: a table of the ledger. */
export interface CountStore {
  get(key: string): Promise<[string, Count][] | undefined>;
  set(key: string, counts: [string, Count][]): Promise<void>;
}

const KEY = 'counts';
const SAVE_AFTER_MS = 1000;

/** Counts in memory, saved a moment later so that no request waits for the disk. */
export class Counts {
  private counts = new Map<string, Count>();
  private saving?: NodeJS.Timeout;

  constructor(private readonly store?: CountStore) {}

  async restore(): Promise<void> {
    this.counts = new Map([...((await this.store?.get(KEY)) ?? []), ...this.counts]);
  }

  add(key: string, amount: number, limit: number, lifetimeMs: number): boolean {
    const now = Date.now();
    for (const [name, { until }] of this.counts) if (until <= now) this.counts.delete(name);
    const count = this.counts.get(key) ?? { total: 0, until: now + lifetimeMs };
    if (count.total + amount > limit) return false;
    count.total += amount;
    this.counts.set(key, count);
    this.saving ??= setTimeout(() => this.save(), SAVE_AFTER_MS).unref();
    return true;
  }

  async save(): Promise<void> {
    if (!this.saving) return;
    clearTimeout(this.saving);
    this.saving = undefined;
    // The counts in memory still hold, and the next addition tries again.
    await this.store?.set(KEY, [...this.counts]).catch(() => {});
  }
}
