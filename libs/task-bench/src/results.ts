import type { Usage } from '@jev/conversation';

export const ARMS = ['off', 'on'] as const;
export type Arm = (typeof ARMS)[number];

/** A run's place in the schedule. A task's two runs in one round are a pair. */
export interface Slot {
  readonly task: string;
  /** From 1. */
  readonly round: number;
  readonly arm: Arm;
}

/** What one run's gateway counted. */
export interface Reading {
  readonly requests: number;
  readonly answered: number;
  readonly tokens: Usage;
  /** The provider's and Jev's together. */
  readonly dollars: number;
  readonly jevDollars: number;
  /** From 0 to 1. */
  readonly steeredShare: number;
  readonly isSubscription: boolean;
  readonly usesStandInPrices: boolean;
}

export interface Run extends Slot, Reading {
  /** Whether the verifying command passed, however the agent ended. */
  readonly isSolved: boolean;
  readonly ending: 'finished' | 'failed' | 'timed_out';
  /** The agent's own time, without set-up and verifying. */
  readonly seconds: number;
}

export interface Results {
  readonly version: 1;
  readonly fingerprint: string;
  readonly runs: Run[];
  /** By task: whether its verifying command passes before any work is done. */
  readonly passesUntouched: [task: string, passes: boolean][];
  /** Spent on runs that were cut off. */
  abandonedDollars: number;
  /** The run under way, so that what it leaves after a crash is cleared and counted. */
  active?: { readonly folder: string; dollars: number };
}

/** Round by round, so that stopping early leaves every task as far along. Each pair reverses the one before. */
export function scheduleOf(tasks: readonly string[], rounds: number): Slot[] {
  return Array.from({ length: rounds }, (_, round) =>
    tasks.flatMap((task, index) =>
      ((round + index) % 2 ? ARMS.toReversed() : ARMS).map((arm) => ({ task, round: round + 1, arm })),
    ),
  ).flat();
}

export const keyOf = ({ task, round, arm }: Slot): string => `${arm} ${round} ${task}`;
