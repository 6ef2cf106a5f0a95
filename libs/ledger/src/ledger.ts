import type { LedgerRecord, ThreadId } from '@jev/conversation';

/** Where a reader stands in a log. Opaque to it. */
export type Cursor = string;

export interface LogPage<Entry> {
  readonly entries: readonly Entry[];
  readonly cursor: Cursor;
  /** The log that the cursor pointed into is gone (expired, purged or flushed); these are all of today's. */
  readonly restarted: boolean;
}

/** A reader that stood at `from` may move on to `to`, as it knows what lies between. */
export interface Appended {
  readonly from: Cursor;
  readonly to: Cursor;
}

export interface StoredText {
  readonly id: string;
  readonly text: string;
}

/** Small shared state that belongs to no thread: keys, switches, totals. Values are JSON. */
export interface Table<Value> {
  get(key: string): Promise<Value | undefined>;
  all(): Promise<Map<string, Value>>;
  set(key: string, value: Value): Promise<void>;
  delete(key: string): Promise<void>;
}

/** A shared log that keeps only its newest entries. Values are JSON. */
export interface Feed<Entry> {
  append(entries: readonly Entry[]): Promise<void>;
  /** At most `limit` entries after the cursor, oldest first. */
  read(after: Cursor | undefined, limit: number): Promise<LogPage<Entry>>;
}

export interface Retention {
  readonly idleMs: number;
  readonly maxBytes: number;
}

/**
 * Everything that outlives a request. Writes that have resolved survive `kill -9`, and calls
 * take effect in the order made. A store that is down rejects at once; one that stalls may not
 * answer, so callers on a request's path bring their own deadline.
 */
export abstract class Ledger {
  /** The thread's records after the cursor, in one round trip. Counts as a use of the thread. */
  abstract read(thread: ThreadId, after?: Cursor): Promise<LogPage<LedgerRecord>>;
  abstract append(thread: ThreadId, records: readonly LedgerRecord[]): Promise<Appended | undefined>;

  /** Stores texts that live as long as any thread that stored them. */
  abstract putTexts(thread: ThreadId, texts: readonly StoredText[]): Promise<void>;
  /** Stores texts that only `purge` removes, for stubs that now live in a user's own files. */
  abstract pinTexts(owner: string, texts: readonly StoredText[]): Promise<void>;
  /** Undefined for an id that is unknown, or that is another owner's. */
  abstract getTexts(owner: string, ids: readonly string[]): Promise<(string | undefined)[]>;

  /** A table or feed with an owner is theirs alone, and is erased by their `purge`. */
  abstract table<Value>(name: string, owner?: string): Table<Value>;
  abstract feed<Entry>(name: string, capacity: number, owner?: string): Feed<Entry>;

  /** Removes idle threads, then the longest unused ones until under the cap; never one in use. */
  abstract sweep(retention: Retention, now: number): Promise<void>;
  /** Erases an owner's threads, tables, feeds and texts, pinned ones too. */
  abstract purge(owner: string): Promise<{ threads: number; texts: number }>;
  abstract size(): Promise<{ threads: number; bytes: number }>;
  abstract close(): Promise<void>;
}
