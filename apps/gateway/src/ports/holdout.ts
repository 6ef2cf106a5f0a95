import type { Turn } from './turn.ts';

/** `held_out` is the control arm. */
export interface Arms {
  readonly steering: 'treated' | 'held_out';
  readonly compaction: 'treated' | 'held_out';
}

/** Answers from memory. */
export abstract class Holdout {
  abstract armsOf(turn: Turn): Arms;
  /** Whether steering has been shown to raise the cost of this kind of task on this model. */
  abstract isHarmful(model: string, taskKind: string): boolean;
}
