import { expect, it } from '@jest/globals';
import { armsOf } from './arms.ts';

const sessions = Array.from({ length: 20_000 }, (_, index) => `session-${index}`);
const shareOf = (test) => sessions.filter(test).length / sessions.length;

it('holds out each feature for its own, independent share', () => {
  const isOut = (session, feature) => armsOf('ada', session, 0.2)[feature] === 'held_out';
  expect(shareOf((each) => isOut(each, 'steering'))).toBeCloseTo(0.2, 1.7);
  expect(shareOf((each) => isOut(each, 'compaction'))).toBeCloseTo(0.2, 1.7);
  expect(shareOf((each) => isOut(each, 'steering') && isOut(each, 'compaction'))).toBeCloseTo(0.04, 2);
});

it('holds out nothing at 0 and everything at 1', () => {
  expect(shareOf((each) => Object.values(armsOf('ada', each, 0)).includes('held_out'))).toBe(0);
  expect(shareOf((each) => Object.values(armsOf('ada', each, 1)).includes('treated'))).toBe(0);
});

it('draws anew for another member with the same session id', () => {
  const agree = (each) => armsOf('ada', each, 0.5).steering === armsOf('bob', each, 0.5).steering;
  expect(shareOf(agree)).toBeCloseTo(0.5, 1.5);
});
