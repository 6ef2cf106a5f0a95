import type { PlacedEdit } from './edits.ts';
import type { Attempt, Candidate, PastRequest } from './records.ts';

/** What the ledger knows of one request's own history. */
export interface History {
  /** The edits to replay, oldest first. */
  readonly edits: readonly PlacedEdit[];
  /** The id of the attempt that made the last of them. */
  readonly base?: string;
  /** Oldest first. */
  readonly past: readonly PastRequest[];
  /** The latest attempt at this very request, if it is a retry or a rewind. */
  readonly retried?: Attempt;
  /** Attempts in this thread whose changes the provider refused. */
  readonly refused: readonly Attempt[];
  /** By call id. May hold results of a fork, and results that are stubbed already. */
  readonly candidates: ReadonlyMap<string, Candidate>;
  /** What Jev has cost for all of the thread's proposals. */
  readonly jevDollars: number;
}
