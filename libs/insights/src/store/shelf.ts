import { randomUUID } from 'node:crypto';
import type { Ledger, Table } from '@jev/ledger';
import type { Book } from '../book/book.ts';
import type { Entry } from '../book/entry.ts';
import { Journal } from './journal.ts';

const BATCH_SIZE = 50;
/** While the ledger is down, this many requests wait for it. */
const MOST_WAITING = 20_000;

/** Every member's book. Entries wait in memory until `flush` writes them. */
export class Shelf {
  readonly #journals = new Map<string, Journal>();
  readonly #members: Table<true>;
  /** By member, oldest first. A batch that has been sent once is closed to further entries. */
  readonly #waiting = new Map<string, { id: string; entries: Entry[]; isSent?: true }[]>();
  #waitingEntries = 0;
  #flushing?: Promise<void>;

  constructor(
    private readonly ledger: Ledger,
    private readonly pauseMs: number,
  ) {
    this.#members = ledger.table('insights-v1-members');
  }

  /** False if there was no room for it. */
  record(member: string, entry: Entry): boolean {
    if (this.#waitingEntries >= MOST_WAITING) return false;
    const batches = this.#waiting.get(member) ?? [];
    const last = batches.at(-1);
    if (last && !last.isSent && last.entries.length < BATCH_SIZE) last.entries.push(entry);
    else batches.push({ id: randomUUID(), entries: [entry] });
    this.#waiting.set(member, batches);
    this.#waitingEntries++;
    return true;
  }

  /** Writes what waits. Whatever fails goes on waiting. */
  async flush(): Promise<void> {
    // One that is under way may have passed a member's newest entries.
    await this.#flushing;
    await (this.#flushing ??= this.#write().finally(() => (this.#flushing = undefined)));
  }

  /** Reads what any gateway has written, for one member or for all. */
  async catchUp(member?: string): Promise<void> {
    if (member !== undefined) return this.#journalOf(member).catchUp();
    for (const name of new Set([...(await this.#members.all()).keys(), ...this.#journals.keys()]))
      await this.#journalOf(name).catchUp();
  }

  /** Drops what memory holds of a member whom the ledger has purged. */
  forget(member: string): void {
    for (const batch of this.#waiting.get(member) ?? [])
      this.#waitingEntries -= batch.entries.splice(0).length;
    this.#journals.delete(member);
  }

  bookOf(member: string): Book {
    return this.#journalOf(member).book;
  }

  /** As last read: one member's, or all. */
  books(member?: string): Map<string, Book> {
    const names = member === undefined ? [...this.#journals.keys()] : [member];
    return new Map(names.map((name) => [name, this.bookOf(name)]));
  }

  async #write(): Promise<void> {
    for (const [member, batches] of Array.from(this.#waiting)) {
      const journal = this.#journalOf(member);
      await this.#members.set(member, true);
      for (const batch of batches.slice()) {
        batch.isSent = true;
        await journal.append({ id: batch.id, entries: batch.entries });
        batches.shift();
        this.#waitingEntries -= batch.entries.length;
      }
      if (!batches.length) this.#waiting.delete(member);
      // Whoever writes also reads, so a checkpoint is saved before the feed overflows.
      await journal.catchUp();
    }
  }

  #journalOf(member: string): Journal {
    if (!this.#journals.has(member))
      this.#journals.set(member, new Journal(this.ledger, member, this.pauseMs));
    return this.#journals.get(member)!;
  }
}
