import { EventEmitter } from 'node:events';
import type { Overrides, Usage } from '@jev/conversation';
import type { Adoption, Bill } from './compaction.ts';
import type { Arms } from './holdout.ts';
import type { Steer } from './steering.ts';
import type { Turn } from './turn.ts';

/** A turn and how it went. It holds the request's bytes, so listeners copy what they need. */
export interface Exchange {
  readonly turn: Turn;
  readonly arms: Arms;
  readonly steer: Steer;
  readonly adoption: Adoption;
  readonly sent: Overrides;
  /** The provider's HTTP status, or 0 if it gave none. */
  readonly status: number;
  readonly usage?: Usage;
  readonly bill?: Bill;
  /** Time spent in the gateway before the request went upstream, routing included. */
  readonly addedMs: number;
  readonly totalMs: number;
}

/** Announces each exchange after the client has had the whole reply. */
export class Exchanges extends EventEmitter<{ finished: [Exchange] }> {}
