import { NO_USAGE } from '@jev/conversation';
import type { Pair } from '../report/verdict.ts';
import type { Run } from '../results.ts';

export const aRun = (own: Partial<Run>): Run => ({
  task: 'task',
  round: 1,
  arm: 'on',
  isSolved: true,
  ending: 'finished',
  seconds: 60,
  requests: 10,
  answered: 10,
  tokens: NO_USAGE,
  dollars: 1,
  jevDollars: 0,
  steeredShare: 0.5,
  isSubscription: false,
  usesStandInPrices: false,
  ...own,
});

/** Each run's dollars; a negative figure stands for a run that did not solve the task. */
export function pairsOf(off: number[], on: number[], task = 'task'): Pair[] {
  const run = (arm: Run['arm'], cost: number, index: number) =>
    aRun({ task, arm, round: index + 1, dollars: Math.abs(cost), isSolved: cost > 0 });
  return off.map((cost, index) => ({ off: run('off', cost, index), on: run('on', on[index]!, index) }));
}
