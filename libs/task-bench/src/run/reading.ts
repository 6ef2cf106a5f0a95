import type { Reading } from '../results.ts';

/** From a gateway's /metrics. Its labels come from closed sets, so none holds a quote or a brace. */
export function readingOf(metrics: string): Reading {
  const series = [...metrics.matchAll(/^(\w+)(\{.*\})? (\S+)$/gm)];
  const sum = (metric: string, wanted = /(?:)/) =>
    series.reduce(
      (total, [, name, labels = '', value]) =>
        total + (name === metric && wanted.test(labels) ? Number(value) : 0),
      0,
    );
  const tokens = (kind: string) => sum('jev_tokens_total', new RegExp(`kind="${kind}"`));
  const jevDollars = sum('jev_api_cost_dollars_total');
  const decisions = sum('jev_decisions_total');
  return {
    requests: sum('jev_requests_total', /format="(?!other")/),
    answered: sum('jev_requests_total', /^(?=.*format="(?!other")).*outcome="ok"/),
    tokens: {
      input: tokens('input'),
      cacheRead: tokens('cache_read'),
      cacheWrite: tokens('cache_write'),
      cacheWriteLong: tokens('cache_write_long'),
      output: tokens('output'),
    },
    dollars: sum('jev_cost_dollars_total') + jevDollars,
    jevDollars,
    steeredShare: decisions && sum('jev_decisions_total', /mode="(?!passthrough")/) / decisions,
    isSubscription: sum('jev_cost_dollars_total', /billing="api_equivalent"/) > 0,
    usesStandInPrices: sum('jev_cost_dollars_total', /model="other"/) > 0,
  };
}
