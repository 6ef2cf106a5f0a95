import { expect, it } from '@jest/globals';
import * as fc from 'fast-check';
import { pairsOf } from '../testing/runs.ts';
import { verdictOf } from './verdict.ts';

it.each([
  ['saves', [1, 1.2, 0.9], [0.5, 0.62, 0.44]],
  ['costs_more', [1, 1.2, 0.9], [1.6, 2, 1.4]],
  ['costs_more_but_solved_more', [1, -1.2, 0.9], [1.6, 2, 1.4]],
  ['cheaper_but_solved_less', [1, 1.2, 0.9], [0.5, -0.62, 0.44]],
  ['solved_less', [1, 1.2, 0.9], [1.6, -2, 1.4]],
  ['no_difference', [1, 1, 1], [1.001, 1.002, 0.999]],
  ['nothing_solved', [-1, -1.2, -0.9], [-0.5, -0.62, -0.44]],
  ['too_few_runs', [1, 1], [0.1, 0.1]],
  ['too_few_runs', [1, 2, 0.5, 1.4], [0.6, 2.4, 0.4, 1]],
  ['too_few_runs', [], []],
])('says %s of %j off and %j on', (kind, off, on) => {
  expect(verdictOf([pairsOf(off, on)]).kind).toBe(kind);
});

it('gives the paired t interval', () => {
  // Logarithms 0, 1 and 2: a mean of 1, a standard error of 1/√3, and t(2) = 4.3027.
  const { low, high } = verdictOf([pairsOf([1, 1, 1], [0, 1, 2].map(Math.exp))]).costRatio;
  expect([low, high].map(Math.log)).toEqual([expect.closeTo(-1.4841, 3), expect.closeTo(3.4841, 3)]);
});

it('does not let a gain on one task hide a loss on another', () => {
  const tasks = [pairsOf([1, 1, 1], [0.5, 0.5, -0.5]), pairsOf([1, 1, -1], [0.5, 0.5, 0.5])];
  expect(verdictOf(tasks).kind).toBe('cheaper_but_solved_less');
});

it('does not let many cheap tasks outvote the bill', () => {
  const cheap = Array.from({ length: 8 }, () => pairsOf([0.1, 0.1, 0.1], [0.05, 0.05, 0.05]));
  expect(verdictOf([...cheap, pairsOf([10, 10, 10], [12, 12, 12])]).kind).not.toBe('saves');
});

it('takes no saving from a task that no run solved', () => {
  const tasks = [pairsOf([1, 1, 1], [1, 1, 1]), pairsOf(Array(9).fill(-1), Array(9).fill(-0.5))];
  expect(verdictOf(tasks).kind).toBe('no_difference');
});

it('never calls solving less a saving', () => {
  const cost = fc.integer({ min: -1, max: 4 }).map((each) => each || 1);
  fc.assert(
    fc.property(fc.array(fc.tuple(cost, cost), { maxLength: 8 }), (costs) => {
      const [off, on] = [costs.map(([each]) => each), costs.map(([, each]) => each / 100)];
      const [before, after] = [off, on].map((arm) => arm.filter((each) => each > 0).length);
      fc.pre(after < before);
      expect(verdictOf([pairsOf(off, on)]).kind).toBe('cheaper_but_solved_less');
    }),
    { seed: 1 },
  );
});

it('finds a difference in about one in twenty comparisons where there is none', () => {
  const noise = fc.sample(fc.noBias(fc.integer({ min: 500, max: 2000 })), { seed: 2, numRuns: 10_000 });
  const kinds = Array.from(
    { length: 1000 },
    () => verdictOf([pairsOf(noise.splice(-5), noise.splice(-5))]).kind,
  );
  const alarms = kinds.filter((kind) => kind === 'saves' || kind === 'costs_more').length;
  expect(alarms).toBeGreaterThan(20);
  expect(alarms).toBeLessThan(75);
});
