import { brief, count, dollars, percent } from '@jev/insights/wording';
import type { Run } from '../results.ts';

export interface Measure {
  readonly title: string;
  of(run: Run): number;
  format(value: number): string;
}

const measure = (title: string, of: Measure['of'], format: Measure['format']): Measure => ({
  title,
  of,
  format,
});

// Runs often cost cents, and differ by less than one.
const fineDollars = (value: number) => (value >= 0.01 && value < 1 ? `$${value.toFixed(3)}` : dollars(value));

export const MEASURES = {
  dollars: measure('Cost, with Jev', (run) => run.dollars, fineDollars),
  jevDollars: measure("Jev's cost", (run) => run.jevDollars, fineDollars),
  seconds: measure(
    'Time',
    (run) => run.seconds,
    (value) => `${value < 100 ? value.toFixed(1) : count(value)} s`,
  ),
  requests: measure('Requests', (run) => run.requests, brief),
  steeredShare: measure('Steered', (run) => run.steeredShare, percent),
  inputTokens: measure('Uncached input tokens', (run) => run.tokens.input, brief),
  cacheReadTokens: measure('Cache read tokens', (run) => run.tokens.cacheRead, brief),
  cacheWriteTokens: measure('Cache write tokens', (run) => run.tokens.cacheWrite, brief),
  longCacheWriteTokens: measure('Long cache write tokens', (run) => run.tokens.cacheWriteLong, brief),
  outputTokens: measure('Output tokens', (run) => run.tokens.output, brief),
};

export type MeasureName = keyof typeof MEASURES;
export const MEASURE_NAMES = Object.keys(MEASURES) as MeasureName[];
