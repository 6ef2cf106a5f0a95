import type { Answer, Comparison, Report } from '@jev/insights';
import {
  change,
  count,
  describeStop,
  directionOf,
  FEATURE_TITLES,
  METRIC_WORDING,
  METRICS,
  percent,
  subjectOf,
  verdictOf,
  whyNoComparison,
} from '@jev/insights/wording';
import { h, type Child } from '../dom.ts';
import { badge, empty, note, table } from '../parts.ts';

type Metric = (typeof METRICS)[number];

/** Where a ratio lies on a bar that runs from a third to three times, in percent. */
const place = (ratio: number): number => 50 + 50 * Math.max(-1, Math.min(1, Math.log(ratio) / Math.log(3)));

function interval({ ratios, treated, held_out }: Comparison, metric: Metric): Child {
  if (!ratios) return h('span', 'muted', '–');
  const { estimate, low, high } = ratios[metric];
  const { format } = METRIC_WORDING[metric];
  const bar = h('span', 'interval');
  for (const [name, ratio] of Object.entries({ low, estimate, high }))
    bar.style.setProperty(`--${name}`, `${place(ratio)}%`);
  const title = `${format(treated.typical![metric])} with, ${format(held_out.typical![metric])} without`;
  return h(
    'div',
    { title, className: `ratio ${directionOf(ratios[metric])}` },
    h('b', {}, change(estimate)),
    h('span', 'muted', `${change(low)} to ${change(high)}`),
    bar,
  );
}

const row = (comparison: Comparison): Child[] => [
  subjectOf(comparison),
  `${count(comparison.treated.conversations)} / ${count(comparison.held_out.conversations)}`,
  ...METRICS.map((metric) => interval(comparison, metric)),
  badge(verdictOf(comparison), comparison.ratios && directionOf(comparison.ratios.dollars)),
];

export function holdout({ comparisons, leastConversations, holdout: share }: Answer<Report>): Child[] {
  if (!comparisons.length) return [empty(whyNoComparison(share))];
  const tables = Object.entries(FEATURE_TITLES).map(([feature, title]) => {
    const rows = comparisons.filter((each) => each.feature === feature).map(row);
    return (
      rows.length > 0 &&
      table([title, '>With / without', ...METRICS.map((metric) => METRIC_WORDING[metric].title), ''], rows)
    );
  });
  return [
    note(
      `The change per user turn, against the ${share ? `${percent(share)} of ` : ''}conversations held out of each feature, with 95% intervals. `,
      `A comparison needs ${leastConversations} conversations on each side.`,
    ),
    ...tables,
  ];
}

export const stops = (list: Report['stops']): Child[] =>
  list.map((stop) => h('p', 'notice', describeStop(stop)));
