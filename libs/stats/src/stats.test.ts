import { describe, expect, it } from '@jest/globals';
import * as fc from 'fast-check';
import { anytimeRatio, bet, evidenceOf, momentsOf, NEW_BETS, ratioOf, spreadOf } from './index.ts';

const costs = fc.double({ min: 0.001, max: 1000, noNaN: true });

describe('spreadOf', () => {
  it('orders numbers as numbers, and leaves its input alone', () => {
    const values = [100, 9, 20, 3, 50];
    expect(spreadOf(values)).toMatchObject({ min: 3, lowerQuartile: 9, median: 20, upperQuartile: 50 });
    expect(values).toEqual([100, 9, 20, 3, 50]);
  });

  it('has no answer for no values', () => expect(spreadOf([])).toBeUndefined());
});

describe('ratioOf', () => {
  it("agrees with Welch's interval on Student's sleep data", () => {
    const first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2];
    const second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4];
    const { low, high } = ratioOf(first.map(Math.exp), second.map(Math.exp));
    expect(Math.log(low)).toBeCloseTo(-3.36548, 4);
    expect(Math.log(high)).toBeCloseTo(0.20548, 4);
  });

  it('has no answer for a single run or a cost of nothing', () => {
    expect(ratioOf([1], [1, 2])).toBeUndefined();
    expect(ratioOf([0, 1], [1, 2])).toBeUndefined();
  });

  it('is exact for values that never vary', () => {
    expect(ratioOf([2, 2], [1, 1])).toEqual({ estimate: 2, low: 2, high: 2 });
  });
});

it('pays for anytime validity with a wider interval', () => {
  const treated = Array.from({ length: 30 }, (_, index) => 2 + (index % 7));
  const control = Array.from({ length: 30 }, (_, index) => 1 + (index % 5));
  const fixed = ratioOf(treated, control);
  const anytime = anytimeRatio(momentsOf(treated.map(Math.log)), momentsOf(control.map(Math.log)));
  expect(anytime.estimate).toBeCloseTo(fixed.estimate);
  expect(anytime.low).toBeLessThan(fixed.low);
  expect(anytime.high).toBeGreaterThan(fixed.high);
});

it('bets fairly: when the arm is chance, expected evidence never grows', () => {
  const past = fc.array(fc.record({ value: costs, isControl: fc.boolean() }), {
    minLength: 6,
    maxLength: 20,
  });
  const share = fc.double({ min: 0.01, max: 0.99, noNaN: true });
  fc.assert(
    fc.property(past, costs, share, (draws, value, controlShare) => {
      const before = draws.reduce((bets, draw) => bet(bets, { ...draw, controlShare }), NEW_BETS);
      const after = (isControl) => evidenceOf(bet(before, { value, isControl, controlShare }));
      const expected = controlShare * after(true) + (1 - controlShare) * after(false);
      expect(expected / evidenceOf(before)).toBeCloseTo(1, 9);
    }),
    { seed: 1 },
  );
});
