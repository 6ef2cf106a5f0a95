import type { Attempt, LedgerRecord, Outcome, Usage } from '@jev/conversation';
import { isWorthLogging } from '@jev/engine';
import type { Turn } from '../ports/index.ts';
import type { JournalService } from './journal.service.ts';

/** Writes one turn's attempts and outcomes: each once, and each after what it refers to. */
export class Logbook {
  readonly #written = new Set<Attempt>();

  constructor(
    private readonly journal: JournalService,
    private readonly turn: Turn,
    private readonly inherited: readonly LedgerRecord[],
  ) {}

  /** Whether the attempt is now safe in the ledger. */
  async store(attempt: Attempt): Promise<boolean> {
    const isStored = await this.journal.store(this.turn.thread, this.#recordsFor(attempt), this.turn.at);
    if (isStored) this.#written.add(attempt);
    return isStored;
  }

  /** Writes the attempt, if that has not been done, and what follows it. Nothing waits for the write. */
  note(attempt: Attempt, ...following: LedgerRecord[]): void {
    const isWritten = this.#written.has(attempt);
    if (!isWritten && !isWorthLogging(this.turn, attempt)) return;
    this.journal.note(this.turn.thread, isWritten ? following : [...this.#recordsFor(attempt), ...following]);
    this.#written.add(attempt);
  }

  conclude(attempt: Attempt, status: Outcome['status'], marks: readonly string[] = [], usage?: Usage): void {
    this.note(attempt, { type: 'outcome', attempt: attempt.id, status, marks, usage });
  }

  #recordsFor(attempt: Attempt): LedgerRecord[] {
    return this.#written.size ? [attempt] : [...this.inherited, attempt];
  }
}
