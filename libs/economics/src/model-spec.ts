import { contextTokens, type Usage } from '@jev/conversation';

/** Dollars per million tokens of each kind. */
export type Prices = Readonly<Record<keyof Usage, number>>;

/** Past this many input tokens, the whole request is billed at a multiple. */
export interface PriceStep {
  readonly aboveTokens: number;
  readonly inputFactor: number;
  readonly outputFactor: number;
}

export interface CacheRules {
  /**
   * Where entries are written. `marked`: at the request's breakpoints only. `newest`: there and at
   * its newest input. `anywhere`: every prefix is cached, and breakpoints mean nothing.
   */
  readonly writes: 'marked' | 'newest' | 'anywhere';
  readonly shortMs: number;
  readonly longMs: number;
  readonly leastTokens: number;
}

export interface ModelSpec {
  /** The table's name for the model, or `other`: safe as a metric label. */
  readonly label: string;
  /** When false the prices are stand-ins, and dollars worked out from them must be shown as such. */
  readonly isKnown: boolean;
  readonly prices: Prices;
  readonly priceStep?: PriceStep;
  /** The input tokens that a client may count on. */
  readonly window: number;
  readonly cache: CacheRules;
  /** Its thinking is signed over everything before it, so an edit voids all later thinking. */
  readonly bindsThinking: boolean;
  /** Whether a request may name the tool that it must call. */
  readonly acceptsForcing: boolean;
  readonly isSmall: boolean;
}

export function dollarsFor(usage: Usage, { prices, priceStep }: ModelSpec): number {
  const step = priceStep && contextTokens(usage) > priceStep.aboveTokens ? priceStep : undefined;
  const input =
    usage.input * prices.input +
    usage.cacheRead * prices.cacheRead +
    usage.cacheWrite * prices.cacheWrite +
    usage.cacheWriteLong * prices.cacheWriteLong;
  return (input * (step?.inputFactor ?? 1) + usage.output * prices.output * (step?.outputFactor ?? 1)) / 1e6;
}
