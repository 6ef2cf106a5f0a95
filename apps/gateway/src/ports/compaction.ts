import type { Attempt, Breakpoint, Edit, Usage } from '@jev/conversation';
import type { Arms } from './holdout.ts';
import type { Turn } from './turn.ts';

export interface Adoption {
  /** From a closed set. */
  readonly reason: string;
  /** New stubs and removed thinking; usually none. */
  readonly edits: readonly Edit[];
  /** Undefined leaves the client's as they are. */
  readonly breakpoints?: readonly Breakpoint[];
  /** Comes back in `history.past[].attempt.notes.compaction`. */
  readonly notes?: unknown;
}

/** What a reply cost, against the same request sent directly. Any of the savings may be negative. */
export interface Bill {
  readonly dollars: number;
  readonly savedDollars: number;
  readonly savedTokens: number;
  /** In shadow mode, what compaction would have saved. */
  readonly shadowDollars: number;
  /** What Jev has cost for compaction since the last bill. `savedDollars` is before it. */
  readonly jevDollars?: number;
  /** The usage as priced, when the provider did not say which writes were long-lived. */
  readonly usage?: Usage;
}

export abstract class Compaction {
  /** Synchronous and quick: it is on the request's path. */
  abstract adopt(turn: Turn, arm: Arms['compaction']): Adoption;
  /** Tokens to add to the usage that the client sees: 0 until its own history nears the window. */
  abstract tokensToReport(turn: Turn, sent: Attempt): number;
  /** Called once the reply has ended. It also asks a worker for a plan, when one is due. */
  abstract settle(turn: Turn, arm: Arms['compaction'], sent: Attempt, usage: Usage): Bill;
}
