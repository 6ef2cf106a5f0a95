import type { Cursor, Feed, Ledger, Table } from '@jev/ledger';
import { Book, type SavedBook } from '../book/book.ts';
import type { Entry } from '../book/entry.ts';
import { pushBounded } from '../book/lists.ts';
import { breathe } from './pacing.ts';

export interface Batch {
  /** A write that seemed to fail is sent again, and may then be in the feed twice. */
  readonly id: string;
  readonly entries: readonly Entry[];
}

/** How far a book has read its feed. */
interface Place {
  cursor?: Cursor;
  batches: number;
  readonly latestIds: string[];
}

interface Checkpoint {
  readonly place: Place;
  readonly book: SavedBook;
}

/** In batches. The feed must outlast several checkpoints. */
const CAPACITY = 1000;
const CHECKPOINT_EVERY = 100;
const PAGE = 10;
const REMEMBERED_IDS = 200;

const start = (): Place => ({ batches: 0, latestIds: [] });

/**
 * A member's book, as the ledger holds it. Gateways append to one feed and each folds it in order,
 * so all reach the same book, and any of them may save the checkpoint that outlives the feed.
 */
export class Journal {
  book: Book;
  #place = start();
  #reading: Promise<unknown> = Promise.resolve();
  #nextRead?: Promise<void>;
  readonly #feed: Feed<Batch>;
  readonly #checkpoint: Table<Checkpoint>;
  /** The checkpoint's `place.batches`, which is cheap to ask for. */
  readonly #progress: Table<number>;

  constructor(
    ledger: Ledger,
    member: string,
    private readonly pauseMs: number,
  ) {
    this.book = new Book(pauseMs);
    this.#feed = ledger.feed('insights-v1', CAPACITY, member);
    this.#checkpoint = ledger.table('insights-v1-checkpoint', member);
    this.#progress = ledger.table('insights-v1-progress', member);
  }

  append(batch: Batch): Promise<void> {
    return this.#feed.append([batch]);
  }

  /** Resolves once the book holds all that was appended before the call. Waiting callers share a read. */
  catchUp(): Promise<void> {
    this.#nextRead ??= this.#reading.then(() => {
      this.#nextRead = undefined;
      return this.#read();
    });
    this.#reading = this.#nextRead.catch(() => {});
    return this.#nextRead;
  }

  async #read(): Promise<void> {
    let saved = (await this.#progress.get('batches')) ?? 0;
    const isFarBehind = saved > this.#place.batches + CAPACITY / 2;
    if (isFarBehind || (saved && !this.#place.batches)) {
      this.#adopt(await this.#checkpoint.get('book'));
      saved = this.#place.batches;
    }

    for (let isFull = true; isFull;) {
      const page = await this.#feed.read(this.#place.cursor, PAGE);
      if (page.restarted) return this.#forget().then(() => this.#read());
      for (const batch of page.entries) {
        await breathe();
        this.#fold(batch);
      }
      this.#place.cursor = page.cursor;
      isFull = page.entries.length === PAGE;
    }
    if (this.#place.batches >= saved + CHECKPOINT_EVERY) await this.#save();
  }

  #adopt(checkpoint?: Checkpoint): void {
    this.#place = checkpoint?.place ?? start();
    this.book = new Book(this.pauseMs, checkpoint?.book);
  }

  #fold({ id, entries }: Batch): void {
    this.#place.batches++;
    if (this.#place.latestIds.includes(id)) return;
    pushBounded(this.#place.latestIds, id, REMEMBERED_IDS);
    this.book.add(entries);
  }

  async #save(): Promise<void> {
    await breathe();
    await this.#checkpoint.set('book', { place: this.#place, book: this.book.save() });
    await this.#progress.set('batches', this.#place.batches);
  }

  /** The feed was purged. A checkpoint saved while that happened would bring its figures back. */
  async #forget(): Promise<void> {
    const stored = await this.#checkpoint.get('book');
    if (stored && (await this.#feed.read(stored.place.cursor, 1)).restarted) {
      await this.#progress.delete('batches');
      await this.#checkpoint.delete('book');
    }
    this.#adopt();
  }
}
