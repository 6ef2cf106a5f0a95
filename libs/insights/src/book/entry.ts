import type { Prefix } from '../audit/prefix.ts';
import type { Arms, Feature } from '../holdout/arms.ts';

export type Billing = 'api' | 'subscription';

export interface Decision {
  readonly mode: string;
  readonly reason: string;
  readonly tool?: string;
  readonly confidence?: number;
  readonly rule?: string;
  readonly taskKind?: string;
  /** Absent when Jev was not asked. */
  readonly jevMs?: number;
  readonly compactionReason: string;
  readonly newStubs: number;
}

export interface Assignment {
  readonly share: number;
  readonly arms: Arms;
}

/** All that is kept of one request: names, counts and times, and none of its text. */
export interface Entry {
  readonly at: number;
  readonly endAt: number;
  readonly session: string;
  readonly client: string;
  readonly repository?: string;
  readonly model: string;
  readonly role: 'main' | 'subagent' | 'side';
  /** The same for all requests of one user turn. */
  readonly turn: string;
  readonly billing: Billing;
  /** False when the model's prices are stand-ins. */
  readonly isPriced: boolean;
  readonly assignment: Assignment;
  /** The features that were switched on, so that only the holdout could withhold them. */
  readonly active: readonly Feature[];
  readonly decision: Decision;

  readonly contextTokens: number;
  readonly cachedTokens: number;
  readonly savedTokens: number;
  /** The provider's charge. It and both savings leave Jev's cost out. */
  readonly dollars: number;
  readonly savedDollars: number;
  readonly shadowDollars: number;
  readonly jevDollars: Readonly<Record<Feature, number>>;
  readonly prefix?: Prefix;
}

export const isSteered = ({ decision }: Entry): boolean => decision.mode !== 'passthrough';
