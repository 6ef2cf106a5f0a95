import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Table } from '@jev/ledger';

export interface Stamped<Value = unknown> {
  /** Unix milliseconds. The later of two entries wins. */
  readonly at: number;
  readonly value: Value;
}

const FORMAT = 1;

/**
 * A table's copy in memory, so that no request waits for it. Entries are replaced but never deleted:
 * one that the table lacks was lost, as in a flush, and is put back. The copy in `file`, if any,
 * lets a process start while the table is out of reach.
 */
export class Replica {
  /** False until the table or the file has been read. */
  isLoaded = false;
  private readonly entries = new Map<string, Stamped>();
  private readonly listeners: (() => void)[] = [];
  private saving = Promise.resolve();

  constructor(
    private readonly table: Table<Stamped>,
    private readonly file?: string,
  ) {}

  /** The entries named `section/…`, by the rest of their names. */
  section<Value>(section: string): Map<string, Stamped<Value>> {
    const inside = [...this.entries].filter(([name]) => name.startsWith(`${section}/`));
    return new Map(inside.map(([name, entry]) => [name.slice(section.length + 1), entry as Stamped<Value>]));
  }

  /** Calls the listener now, and after each change. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  async set(name: string, value: unknown): Promise<void> {
    // Later than what it replaces, even if that came from a clock that runs ahead.
    const entry = { at: Math.max(Date.now(), (this.entries.get(name)?.at ?? 0) + 1), value };
    await this.table.set(name, entry);
    await this.merge([[name, entry]]);
  }

  async restore(): Promise<void> {
    if (!this.file) return;
    const saved = await readFile(this.file, 'utf8')
      .then(JSON.parse)
      .catch(() => undefined);
    if (saved?.format !== FORMAT) return;
    this.isLoaded = true;
    await this.merge(saved.entries);
  }

  async refresh(): Promise<void> {
    const known = [...this.entries];
    const stored = await this.table.all();
    this.isLoaded = true;
    await this.merge(stored);
    const lost = known.filter(
      ([name, entry]) => this.entries.get(name) === entry && entry.at > (stored.get(name)?.at ?? 0),
    );
    await Promise.allSettled(lost.map(([name, entry]) => this.table.set(name, entry)));
  }

  private async merge(offered: Iterable<[string, Stamped]>): Promise<void> {
    const newer = [...offered].filter(([name, entry]) => isNewer(entry, this.entries.get(name)));
    if (!newer.length) return;
    for (const [name, entry] of newer) this.entries.set(name, entry);
    for (const listener of this.listeners) listener();
    // The file is a spare copy, so a full or read-only disk is no reason to fail.
    await (this.saving = this.saving.then(() => this.save()).catch(() => {}));
  }

  private async save(): Promise<void> {
    if (!this.file) return;
    // Containers that share the folder also share process ids.
    const draft = `${this.file}.${randomUUID()}`;
    await mkdir(dirname(this.file), { recursive: true, mode: 0o700 });
    await writeFile(draft, JSON.stringify({ format: FORMAT, entries: [...this.entries] }), { mode: 0o600 });
    await rename(draft, this.file);
  }
}

/** In a tie the table's entry wins, so that all copies agree. */
function isNewer(offered: Stamped, held: Stamped | undefined): boolean {
  if (offered.at !== held?.at) return offered.at > (held?.at ?? 0);
  return JSON.stringify(offered.value) !== JSON.stringify(held.value);
}
