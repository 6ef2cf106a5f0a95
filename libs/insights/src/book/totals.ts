import { isSteered, type Entry } from './entry.ts';

export const noTotals = () => ({
  requests: 0,
  steeredRequests: 0,
  /** Those whose dollars come from stand-in prices. */
  unpricedRequests: 0,
  jevCalls: 0,
  contextTokens: 0,
  cachedTokens: 0,
  savedTokens: 0,
  dollars: 0,
  savedDollars: 0,
  shadowDollars: 0,
  jevDollars: 0,
});

export type Totals = ReturnType<typeof noTotals>;

const FIELDS = Object.keys(noTotals()) as (keyof Totals)[];

export function addTotals(sum: Totals, more: Totals): Totals {
  for (const field of FIELDS) sum[field] += more[field];
  return sum;
}

export const totalsOf = (entry: Entry): Totals => ({
  requests: 1,
  steeredRequests: Number(isSteered(entry)),
  unpricedRequests: Number(!entry.isPriced),
  jevCalls: Number(entry.decision.jevMs !== undefined),
  contextTokens: entry.contextTokens,
  cachedTokens: entry.cachedTokens,
  savedTokens: entry.savedTokens,
  dollars: entry.dollars,
  savedDollars: entry.savedDollars,
  shadowDollars: entry.shadowDollars,
  jevDollars: entry.jevDollars.steering + entry.jevDollars.compaction,
});

/** Negative for a loss. */
export const netSaved = (totals: Totals): number => totals.savedDollars - totals.jevDollars;

/** The net saving, had the requests made in shadow mode been compacted. Undefined without any. */
export const wouldHaveSaved = (totals: Totals): number | undefined =>
  totals.shadowDollars ? netSaved(totals) + totals.shadowDollars : undefined;
