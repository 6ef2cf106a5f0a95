import type { Answer, Comparison, Report, Spend } from '@jev/insights';
import { printable } from '@jev/config/printable';
import { textTable } from '@jev/text-table';
import {
  change,
  count,
  describeStop,
  FEATURE_TITLES,
  METRIC_WORDING,
  METRICS,
  percent,
  period,
  spendTable,
  subjectOf,
  unpricedNote,
  verdictOf,
  whyNoComparison,
} from '@jev/insights/wording';

const NET_NOTE = "The saving is compaction's, less all of Jev's cost. Only the holdout measures steering.";

function comparisonRows(comparison: Comparison): string[][] {
  const { treated, held_out, ratios } = comparison;
  const head = [
    subjectOf(comparison),
    count(treated.conversations),
    count(held_out.conversations),
    '',
    '',
    verdictOf(comparison),
  ];
  if (!ratios) return [head];
  const metrics = METRICS.map((metric) => {
    const { title, format } = METRIC_WORDING[metric];
    const { estimate, low, high } = ratios[metric];
    const values = [treated, held_out].map((arm) => format(arm.typical![metric]));
    return [`  ${title} per turn`, ...values, change(estimate), `${change(low)} to ${change(high)}`, ''];
  });
  return [head, ...metrics];
}

function holdoutSections({ comparisons, holdout, leastConversations }: Answer<Report>): string[] {
  if (!comparisons.length) return [whyNoComparison(holdout)];
  const tables = Object.entries(FEATURE_TITLES).map(([feature, title]) => {
    const rows = comparisons.filter((each) => each.feature === feature).flatMap(comparisonRows);
    return rows.length
      ? textTable([`${title}: conversations`, '>With', '>Without', '>Change', '>95% interval', ''], rows)
      : `${title} was not on in this period.`;
  });
  return [
    ...tables,
    `The holdout is ${percent(holdout)}. A comparison needs ${leastConversations} conversations on each side.`,
  ];
}

function spendSections(spend: readonly Spend[]): string[] {
  const { titles, rows } = spendTable(spend);
  const unpriced = spend.reduce((sum, { totals }) => sum + totals.unpricedRequests, 0);
  return [textTable(titles, rows), NET_NOTE, ...(unpriced ? [unpricedNote(unpriced)] : [])];
}

export function reportText(report: Answer<Report>, isByMember: boolean): string {
  const whose = report.scope === 'team' ? "The team's" : 'Your';
  const stops = report.stops.map((stop) => printable(describeStop(stop)));
  if (!report.spend.length)
    return [`There were no requests in ${period(report.days)}.`, ...stops].join('\n\n');
  return [
    `${whose} requests in ${period(report.days)}`,
    ...spendSections(isByMember ? report.spend : report.total),
    ...(isByMember ? [] : holdoutSections(report)),
    ...stops,
  ].join('\n\n');
}
