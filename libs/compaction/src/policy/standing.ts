import type { CacheEntry } from '@jev/economics';
import { NO_CUTS, type Cuts } from './cuts.ts';

/** What a conversation's requests so far have shown. Times are in milliseconds, as the provider counts them. */
export interface Standing {
  /** The latest request: its step, time and model, and the tokens that it took in and gave out. */
  readonly step: number;
  readonly at: number;
  readonly model: string;
  readonly context: number;
  readonly output: number;
  /** The cuts in force, and the last attempt that made an edit. */
  readonly cuts: Cuts;
  readonly base?: string;
  /** How many more tokens that request would have had if sent directly. Hints and recalls count against it. */
  readonly setAside: number;
  /** The provider's cache, by model. */
  readonly entries: Readonly<Record<string, readonly CacheEntry[]>>;
  /** The steps at which that request had a breakpoint of ours, and the preamble if it had any. */
  readonly edges: readonly number[];
  readonly preambleTokens: number | undefined;
  readonly requests: number;
  /** Gaps that a long-lived cache entry would have outlasted, and a short-lived one not. */
  readonly pauses: number;
  /** New input whose tokens are known from usage. */
  readonly sample: { readonly bytes: number; readonly tokens: number };
  readonly directDollars: number;
  readonly savedDollars: number;
  /** Rises when an entry inside the history should have been read and was not, and falls when one was. */
  readonly doubt: number;
  /** The longest gap after which the provider still held an entry that should have expired. */
  readonly outlivedMs: number;
}

export const NEW_STANDING: Standing = {
  step: -1,
  at: 0,
  model: '',
  context: 0,
  output: 0,
  cuts: NO_CUTS,
  setAside: 0,
  entries: {},
  edges: [],
  preambleTokens: undefined,
  requests: 0,
  pauses: 0,
  sample: { bytes: 3000, tokens: 1000 },
  directDollars: 0,
  savedDollars: 0,
  doubt: 0,
  outlivedMs: 0,
};

export const tokensPerByte = ({ sample }: Standing): number =>
  Math.min(1, Math.max(0.1, sample.tokens / sample.bytes));

/** One miss may be the client's doing, such as a new tool. */
export const trustsBreakpoints = ({ doubt }: Standing): boolean => doubt < 2;
