/** A sample's mean and variance, kept without its values. */
export interface Moments {
  readonly count: number;
  readonly mean: number;
  /** The sum of squared distances from the mean. */
  readonly squares: number;
}

export const NO_VALUES: Moments = { count: 0, mean: 0, squares: 0 };

export function addValue({ count, mean, squares }: Moments, value: number): Moments {
  const next = mean + (value - mean) / (count + 1);
  return { count: count + 1, mean: next, squares: squares + (value - mean) * (value - next) };
}

export const momentsOf = (values: readonly number[]): Moments => values.reduce(addValue, NO_VALUES);

export const varianceOf = ({ count, squares }: Moments): number => squares / (count - 1);
