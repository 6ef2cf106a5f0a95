import type { Edit, Overrides, Stub } from './edits.ts';
import type { Usage } from './usage.ts';

/** Names a conversation and its forks in the ledger. */
export interface ThreadId {
  /** The team member, or `local`. */
  readonly owner: string;
  readonly root: string;
}

/** What a policy wants to find again at later requests. Each reads only its own key. */
export type Notes = Readonly<Partial<Record<'steering' | 'compaction', unknown>>>;

/** One request sent to the provider. It is stored first if it makes an edit, and otherwise with its outcome. */
export interface Attempt {
  readonly type: 'attempt';
  readonly id: string;
  readonly anchor: string;
  /** Unix milliseconds. */
  readonly at: number;
  readonly model: string;
  /** Kept for a first request only. */
  readonly session?: string;
  /** The latest earlier attempt whose edits this one replayed; its own `base` leads on. */
  readonly base?: string;
  /** The edits that it was the first to carry. */
  readonly edits: readonly Edit[];
  readonly overrides: Overrides;
  readonly notes: Notes;
}

/** How an attempt ended. `refused` means that the provider rejected what was new in it. */
export interface Outcome {
  readonly type: 'outcome';
  readonly attempt: string;
  readonly status: 'answered' | 'cut_short' | 'failed' | 'refused';
  /** Every mark by which a later history may identify the reply. */
  readonly marks: readonly string[];
  readonly usage?: Usage;
}

/** A result that could be set aside, with its stub ready and its original already stored. */
export interface Candidate {
  readonly stub: Stub;
  /** From 0 to 1: how likely the model is to need the result's full text again. */
  readonly score: number;
}

/** A compaction worker's offer. A later candidate for a result supersedes an earlier one. */
export interface Proposal {
  readonly type: 'proposal';
  /** The request whose history the worker read. */
  readonly anchor: string;
  readonly candidates: readonly Candidate[];
  /** What asking Jev for it cost. */
  readonly jevDollars?: number;
}

/** A thread's log is a list of these, only ever appended to. */
export type LedgerRecord = Attempt | Outcome | Proposal;

/** An earlier request on this history that passed through a gateway. */
export interface PastRequest {
  readonly step: number;
  readonly attempt: Attempt;
  readonly usage?: Usage;
}
