import type { Book } from './book/book.ts';
import type { Billing } from './book/entry.ts';
import { addTotals, noTotals, type Totals } from './book/totals.ts';
import { Comparer, LEAST_CONVERSATIONS, type Comparison } from './holdout/comparison.ts';
import type { Stop } from './holdout/trials.ts';
import { hoursSince } from './overview.ts';
import { forEachGently } from './store/pacing.ts';

export interface Spend {
  readonly member: string;
  readonly billing: Billing;
  readonly totals: Totals;
}

export interface Report {
  /** The largest first. */
  readonly spend: readonly Spend[];
  /** The same, added up over members. Dollars paid and API-equivalent ones are never added together. */
  readonly total: readonly Spend[];
  readonly comparisons: readonly Comparison[];
  /** What each arm needs before a comparison has ratios. */
  readonly leastConversations: number;
  readonly stops: readonly Stop[];
}

function spendOf(member: string, parts: readonly Pick<Spend, 'billing' | 'totals'>[]): Spend[] {
  const byBilling = new Map<Billing, Totals>();
  for (const { billing, totals } of parts)
    byBilling.set(billing, addTotals(byBilling.get(billing) ?? noTotals(), totals));
  return Array.from(byBilling, ([billing, totals]) => ({ member, billing, totals }));
}

export async function reportOf(
  books: ReadonlyMap<string, Book>,
  stops: ReadonlyMap<string, Stop>,
  since: number,
): Promise<Report> {
  const comparer = new Comparer(since, stops);
  const spend: Spend[] = [];
  for (const [member, book] of books) {
    spend.push(...spendOf(member, hoursSince(book, since)));
    await forEachGently(book.sessions, (session) => comparer.add(session));
  }
  return {
    spend: spend.sort((a, b) => b.totals.dollars - a.totals.dollars),
    total: spendOf(books.size === 1 ? [...books.keys()][0]! : 'all', spend),
    comparisons: comparer.comparisons(),
    leastConversations: LEAST_CONVERSATIONS,
    stops: [...stops.values()],
  };
}
