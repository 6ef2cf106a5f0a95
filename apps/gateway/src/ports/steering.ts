import type { Hint, Overrides } from '@jev/conversation';
import type { Arms } from './holdout.ts';
import type { Turn } from './turn.ts';

/** A call that the gateway answers with, in place of the model. */
export interface DirectCall {
  readonly tool: string;
  readonly input: Readonly<Record<string, unknown>>;
}

export interface Steer {
  /** What is done to the request. In shadow mode and in the holdout it is always `passthrough`. */
  readonly mode: 'passthrough' | 'hint' | 'forced' | 'none' | 'direct';
  /** From a closed set. */
  readonly reason: string;
  readonly tool?: string;
  readonly confidence?: number;
  /** The team rule that decided. */
  readonly rule?: string;
  /** The kind of task in this user turn, once known. */
  readonly taskKind?: string;
  readonly latencyMs: number;
  readonly jevDollars: number;
  /** A tool hint, a skill suggestion, or both. */
  readonly hints: readonly Hint[];
  readonly overrides: Pick<Overrides, 'toolChoice' | 'model'>;
  readonly directCall?: DirectCall;
  /** Comes back in `history.past[].attempt.notes.steering`. */
  readonly notes?: unknown;
}

export abstract class Steering {
  /** Never rejects, and resolves within the routing deadline. */
  abstract decide(turn: Turn, arm: Arms['steering']): Promise<Steer>;
}
