import type { CacheLifetime } from '@jev/conversation';
import type { ModelSpec } from './model-spec.ts';

/** Dollars for one token of context: to write it to the cache, and to send it again once it is there. */
export interface Rates {
  readonly write: number;
  readonly read: number;
}

/** Without a lifetime nothing is cached, and every request pays in full. */
export function ratesFor(
  { prices, priceStep }: ModelSpec,
  lifetime: CacheLifetime | undefined,
  context: number,
): Rates {
  const scale = (priceStep && context > priceStep.aboveTokens ? priceStep.inputFactor : 1) / 1e6;
  if (!lifetime) return { write: prices.input * scale, read: prices.input * scale };
  const write = lifetime === 'long' ? prices.cacheWriteLong : prices.cacheWrite;
  return { write: write * scale, read: prices.cacheRead * scale };
}

/** What removing tokens adds to this request's bill, when `spoiled` cached ones must be written again. */
export const rewriteCost = (spoiled: number, removed: number, { write, read }: Rates): number =>
  spoiled * (write - read) - removed * write;

/** What each later request saves, counting a fall to below the long-context price step. */
export function savingPerRequest(
  context: number,
  removed: number,
  { read }: Rates,
  { priceStep }: ModelSpec,
): number {
  const stepsDown =
    priceStep && context > priceStep.aboveTokens && context - removed < 0.9 * priceStep.aboveTokens;
  return read * (stepsDown ? context - (context - removed) / priceStep.inputFactor : removed);
}
