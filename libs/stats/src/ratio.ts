import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import { momentsOf, varianceOf, type Moments } from './moments.ts';

/** One geometric mean over another, with its 95% interval: 1.5 is half as much again. */
export interface Ratio {
  readonly estimate: number;
  readonly low: number;
  readonly high: number;
}

const ALPHA = 0.05;
/** The anytime interval is at its tightest for effects of about this size, as a logarithm. */
const EFFECT_SCALE = 0.4;

function around(treated: Moments, control: Moments, radius: number): Ratio {
  const difference = treated.mean - control.mean;
  return {
    estimate: Math.exp(difference),
    low: Math.exp(difference - radius),
    high: Math.exp(difference + radius),
  };
}

/**
 * Welch's interval on logarithms, for samples whose size was fixed beforehand.
 * Undefined unless each side has two values or more, all of them positive.
 */
export function ratioOf(treated: readonly number[], control: readonly number[]): Ratio | undefined {
  const samples = [treated, control];
  if (samples.some((values) => values.length < 2 || values.some((value) => !(value > 0)))) return undefined;
  const [a, b] = samples.map((values) => momentsOf(values.map(Math.log))) as [Moments, Moments];
  const [errorA, errorB] = [varianceOf(a) / a.count, varianceOf(b) / b.count];
  const error = errorA + errorB;
  const freedom = error ** 2 / (errorA ** 2 / (a.count - 1) + errorB ** 2 / (b.count - 1));
  return around(a, b, error && tQuantile(1 - ALPHA / 2, freedom) * Math.sqrt(error));
}

/**
 * A normal-mixture confidence sequence: it may be read after every new value.
 * Takes the moments of logarithms, and relies on their means being near normal.
 */
export function anytimeRatio(treated: Moments, control: Moments): Ratio {
  // A small control arm often looks steadier than it is.
  const pooled = (treated.squares + control.squares) / (treated.count + control.count - 2);
  const errorOf = (arm: Moments) => Math.max(pooled, varianceOf(arm)) / arm.count;
  const error = errorOf(treated) + errorOf(control);
  const precision = EFFECT_SCALE ** 2 / error;
  const reach = (1 + 1 / precision) * Math.log((1 + precision) / ALPHA ** 2);
  return around(treated, control, error && Math.sqrt(error * reach));
}
