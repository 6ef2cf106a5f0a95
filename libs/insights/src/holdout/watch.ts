import type { Ledger, Table } from '@jev/ledger';
import type { Book } from '../book/book.ts';
import { breathe, forEachGently } from '../store/pacing.ts';
import { keyOf, type Cell } from './observations.ts';
import { judge, judgedAt, noTrials, type Stop, type Trials } from './trials.ts';

/** Keeps the trials going, and the stops that they lead to, in the ledger. */
export class HarmWatch {
  /** By `keyOf`, as last read. */
  stops: ReadonlyMap<string, Stop> = new Map();
  readonly #stops: Table<Stop>;
  readonly #trials: Table<Trials>;

  constructor(ledger: Ledger) {
    this.#stops = ledger.table('insights-v1-stops');
    this.#trials = ledger.table('insights-v1-trials');
  }

  isStopped(model: string, taskKind: string): boolean {
    return this.stops.size > 0 && this.stops.has(keyOf(model, taskKind));
  }

  async readStops(): Promise<void> {
    this.stops = await this.#stops.all();
  }

  /**
   * Judges the conversations that paused by `until`, and returns the new stops. Gateways that do so
   * at once start from the same trials and see the same books, so it does not matter who writes last.
   */
  async check(books: Iterable<Book>, until: number, now: number): Promise<Stop[]> {
    const trials = (await this.#trials.get('steering')) ?? noTrials();
    const due = [];
    for (const book of books) {
      await breathe();
      due.push(
        ...book.sessions.filter(
          (each) => each.share && judgedAt(each) > trials.until && judgedAt(each) <= until,
        ),
      );
    }
    if (!due.length) return [];

    const stops = new Map(this.stops);
    const found: Stop[] = [];
    await forEachGently(
      due.sort((a, b) => judgedAt(a) - judgedAt(b)),
      (session) => {
        for (const stop of judge(trials, session, stops, now)) {
          stops.set(keyOf(stop.model, stop.taskKind), stop);
          found.push(stop);
        }
      },
    );
    for (const stop of found) await this.#stops.set(keyOf(stop.model, stop.taskKind), stop);
    await this.#trials.set('steering', { ...trials, until });
    await this.readStops();
    return found;
  }

  /** Lets steering go on, under a new trial. False if it was not stopped. */
  async resume({ model, taskKind }: Cell): Promise<boolean> {
    await this.readStops();
    if (!this.isStopped(model, taskKind)) return false;
    await this.#stops.delete(keyOf(model, taskKind));
    await this.readStops();
    return true;
  }
}
