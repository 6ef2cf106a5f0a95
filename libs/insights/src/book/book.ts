import { addToSetups, type Setup } from '../audit/setups.ts';
import { DAY, HOUR, KEPT_DAYS, startOf } from '../time.ts';
import type { Billing, Entry } from './entry.ts';
import { addToRecent, type Recent } from './recent.ts';
import { addToSession, openSession, type Session } from './session.ts';
import { addTotals, noTotals, totalsOf, type Totals } from './totals.ts';

export interface Hour {
  readonly at: number;
  readonly billing: Billing;
  readonly totals: Totals;
}

export interface SavedBook {
  readonly hours: Hour[];
  readonly sessions: Session[];
  readonly recent: Recent;
  readonly setups: Setup[];
}

/** With these a full book is about 2 MB of JSON, which is read or written well within a stall's limit. */
const MOST_SESSIONS = 3000;
const MOST_TURNS = 8000;

/** What one member's requests add up to. Its size is bounded. */
export class Book {
  readonly hours: Hour[];
  readonly recent: Recent;
  readonly setups: Setup[];
  /** The longest unused first. */
  readonly #sessions: Map<string, Session>;
  #turns: number;

  constructor(
    private readonly pauseMs: number,
    saved?: SavedBook,
  ) {
    const sessions = saved?.sessions ?? [];
    this.hours = saved?.hours ?? [];
    this.recent = saved?.recent ?? { conversations: [], decisions: [], jevMs: [] };
    this.setups = saved?.setups ?? [];
    this.#sessions = new Map(sessions.map((session) => [session.id, session]));
    this.#turns = sessions.reduce((sum, session) => sum + session.turns.length, 0);
  }

  get sessions(): Session[] {
    return [...this.#sessions.values()];
  }

  add(entries: readonly Entry[]): void {
    for (const entry of entries) {
      addTotals(this.#hourOf(entry).totals, totalsOf(entry));
      this.#addToSession(entry);
      addToRecent(this.recent, entry);
      addToSetups(this.setups, entry);
    }
    if (entries[0]) this.#forgetBefore(entries[0].at - KEPT_DAYS * DAY);
  }

  save(): SavedBook {
    return { hours: this.hours, sessions: this.sessions, recent: this.recent, setups: this.setups };
  }

  #hourOf({ at: exactly, billing }: Entry): Hour {
    const at = startOf(HOUR, exactly);
    const before = this.hours.findLastIndex(
      (hour) => hour.at < at || (hour.at === at && hour.billing === billing),
    );
    if (this.hours[before]?.at === at) return this.hours[before];
    const hour = { at, billing, totals: noTotals() };
    this.hours.splice(before + 1, 0, hour);
    return hour;
  }

  #addToSession(entry: Entry): void {
    const session = this.#sessions.get(entry.session) ?? openSession(entry);
    this.#remove(session);
    addToSession(session, entry, this.pauseMs);
    if (session.turns.length > MOST_TURNS) session.turns.shift();
    this.#sessions.set(session.id, session);
    this.#turns += session.turns.length;
  }

  #remove(session: Session): void {
    this.#sessions.delete(session.id);
    this.#turns -= session.turns.length;
  }

  #forgetBefore(oldest: number): void {
    while (this.hours[0] && this.hours[0].at < oldest) this.hours.shift();
    for (const session of this.#sessions.values()) {
      if (session.lastAt >= oldest && this.#sessions.size <= MOST_SESSIONS && this.#turns <= MOST_TURNS)
        break;
      this.#remove(session);
    }
  }
}
