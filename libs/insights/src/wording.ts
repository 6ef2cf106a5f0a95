// How figures are put, on the dashboard and in the terminal alike. It must load in a browser.
import type { Billing } from './book/entry.ts';
import { netSaved, wouldHaveSaved } from './book/totals.ts';
import type { Comparison } from './holdout/comparison.ts';
import type { Stop } from './holdout/trials.ts';
import type { Spend } from './report.ts';

export { METRICS } from './holdout/observations.ts';
export { netSaved, wouldHaveSaved };

const formatter = (options: Intl.NumberFormatOptions) => {
  const { format } = new Intl.NumberFormat('en-US', options);
  return (value: number): string => format(value);
};

const USD = { style: 'currency', currency: 'USD', signDisplay: 'negative' } as const;
const cents = formatter(USD);
const belowCents = formatter({ ...USD, maximumSignificantDigits: 2 });

/** A loss of a tenth of a cent must not read as $0.00. */
export const dollars = (value: number): string =>
  (value && Math.abs(value) < 0.01 ? belowCents : cents)(value);
export const count = formatter({ maximumFractionDigits: 0, signDisplay: 'negative' });
export const brief = formatter({ notation: 'compact', maximumSignificantDigits: 3 });
export const percent = formatter({ style: 'percent', maximumFractionDigits: 1 });
const signedPercent = formatter({ style: 'percent', signDisplay: 'exceptZero' });

export const change = (ratio: number): string => signedPercent(ratio - 1);
export const plural = (amount: number, noun: string): string =>
  `${count(amount)} ${noun}${amount === 1 ? '' : 's'}`;
export const dayOf = (at: number): string => new Date(at).toISOString().slice(0, 10);
export const period = (days: number): string => `the last ${days === 1 ? '24 hours' : `${days} days`}`;

export const BILLING: Record<Billing, string> = { api: 'API', subscription: 'API-equivalent' };

export const FEATURE_TITLES = { steering: 'Steering', compaction: 'Compaction' } as const;

export const METRIC_WORDING = {
  dollars: { title: 'Cost', format: dollars },
  requests: { title: 'Requests', format: (value: number) => value.toFixed(1) },
  seconds: { title: 'Time', format: (value: number) => `${brief(value)} s` },
} as const;

export const subjectOf = ({ model, taskKind }: Comparison): string =>
  model === undefined ? 'All models and tasks' : `${model}, ${taskKind}`;

/** `less` and `more` only when the whole interval lies on that side. */
export const directionOf = ({ low, high }: { low: number; high: number }) =>
  high < 1 ? 'less' : low > 1 ? 'more' : 'unclear';

export function verdictOf({ ratios }: Comparison): string {
  if (!ratios) return 'not enough data';
  const direction = directionOf(ratios.dollars);
  return direction === 'unclear' ? 'no clear difference in cost' : `costs ${direction}`;
}

export const describeStop = ({ model, taskKind, at, conversations }: Stop): string =>
  `Steering is stopped for ${model}, ${taskKind}: over ${plural(conversations, 'conversation')} ` +
  `it was shown to cost more (${dayOf(at)}).`;

export const whyNoComparison = (holdout: number): string =>
  holdout
    ? 'There is not enough data yet: no conversation in this period can be compared.'
    : 'Nothing is held out, so there is nothing to compare. Set JEV_HOLDOUT=10% on the gateway to find out whether steering and compaction pay.';

export const unpricedNote = (requests: number): string =>
  `Stand-in prices were used for ${plural(requests, 'request')} to unknown models; models.yaml can price them.`;

export const STALE_NOTE = 'The ledger is not answering, so recent requests are missing from these figures.';

/** Titles that start with `>` head columns of numbers. The last is there only for shadow mode. */
export function spendTable(spend: readonly Spend[]): { titles: string[]; rows: string[][] } {
  const titles = ['Member', 'Dollars', '>Requests', '>Provider cost', '>Jev cost', '>Net saving'];
  const hasShadow = spend.some(({ totals }) => wouldHaveSaved(totals) !== undefined);
  const rows = spend.map(({ member, billing, totals }) => {
    const shadow = hasShadow ? [wouldHaveSaved(totals) ?? netSaved(totals)] : [];
    const amounts = [totals.dollars, totals.jevDollars, netSaved(totals), ...shadow];
    return [member, BILLING[billing], count(totals.requests), ...amounts.map(dollars)];
  });
  return { titles: hasShadow ? [...titles, '>Would have saved'] : titles, rows };
}
