import type { Rates } from '@jev/economics';
import type { Moment, Outlook } from './outlook.ts';
import { TUNING } from './tuning.ts';

/** The most that may be staked on this request, in dollars, so that a conversation that ends soon loses little. */
export function allowanceOf({ standing }: Moment, { context, live }: Outlook, rates: Rates): number {
  const uncached = Math.max(0, context - (live.at(-1)?.tokens ?? 0));
  const finalBill =
    standing.directDollars + uncached * rates.write + TUNING.requestsBeforeEnd * context * rates.read;
  return Math.max(0, standing.savedDollars + TUNING.lossLimit * finalBill);
}
