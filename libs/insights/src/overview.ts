import { spreadOf, type Spread } from '@jev/stats';
import type { Book } from './book/book.ts';
import type { Billing } from './book/entry.ts';
import type { RecentConversation, RecentDecision } from './book/recent.ts';
import { addTotals, netSaved, noTotals, type Totals } from './book/totals.ts';
import { breathe } from './store/pacing.ts';
import { HOUR, startOf } from './time.ts';

export type SavingsPoint = [hour: number, netSaved: number, shadow: number];

export interface Overview {
  readonly totals: Readonly<Record<Billing, Totals>>;
  /** The hours that had requests, oldest first. */
  readonly savings: Readonly<Record<Billing, SavingsPoint[]>>;
  /** Over the latest decisions that asked Jev. */
  readonly jevMs?: Spread;
  /** These two are the viewer's own, the latest first. */
  readonly conversations: readonly RecentConversation[];
  readonly decisions: readonly RecentDecision[];
}

export const hoursSince = (book: Book, since: number) =>
  book.hours.filter((hour) => hour.at >= startOf(HOUR, since));

/** Adds up the books in `scope`, and takes its detail from `own` alone. */
export async function overviewOf(scope: readonly Book[], own: Book, since: number): Promise<Overview> {
  const totals = { api: noTotals(), subscription: noTotals() };
  const points = { api: new Map<number, SavingsPoint>(), subscription: new Map<number, SavingsPoint>() };
  for (const book of scope) {
    await breathe();
    for (const hour of hoursSince(book, since)) {
      addTotals(totals[hour.billing], hour.totals);
      const [, net, shadow] = points[hour.billing].get(hour.at) ?? [hour.at, 0, 0];
      points[hour.billing].set(hour.at, [
        hour.at,
        net + netSaved(hour.totals),
        shadow + hour.totals.shadowDollars,
      ]);
    }
  }
  await breathe();
  const inOrder = (billing: Billing) => [...points[billing].values()].sort(([a], [b]) => a - b);
  return {
    totals,
    savings: { api: inOrder('api'), subscription: inOrder('subscription') },
    jevMs: spreadOf(scope.flatMap((book) => book.recent.jevMs)),
    conversations: own.recent.conversations.filter((each) => each.lastAt >= since).reverse(),
    decisions: own.recent.decisions.filter((each) => each.at >= since).sort((a, b) => b.at - a.at),
  };
}
