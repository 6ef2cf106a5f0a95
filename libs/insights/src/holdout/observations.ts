import type { Session, UserTurn } from '../book/session.ts';
import type { Feature } from './arms.ts';

/** A model and a kind of task: what is compared, and what steering is stopped for. */
export interface Cell {
  readonly model: string;
  readonly taskKind: string;
}

export const UNLABELLED = 'unlabelled';

export const keyOf = (model: string, taskKind = UNLABELLED): string => `${taskKind} ${model}`;

export const METRICS = ['dollars', 'requests', 'seconds'] as const;
export type Metric = (typeof METRICS)[number];

/** A conversation's means per user turn. Turns of one conversation are alike, so it counts once. */
export function perTurn(turns: readonly UserTurn[]): Record<Metric, number> {
  const sums = { dollars: 0, requests: 0, seconds: 0 };
  for (const turn of turns) {
    sums.dollars += turn.dollars / turns.length;
    sums.requests += turn.requests / turns.length;
    sums.seconds += Math.max(turn.endAt - turn.at, 1) / 1000 / turns.length;
  }
  return sums;
}

/** The turns that count in a feature's comparison. One that cost nothing never got an answer. */
export const turnsOnTrial = ({ share, turns }: Session, feature: Feature): UserTurn[] =>
  share > 0 && share < 1 ? turns.filter((turn) => turn.dollars > 0 && turn.trials.includes(feature)) : [];

export function byCell(turns: readonly UserTurn[]): Map<string, Cell & { turns: UserTurn[] }> {
  const cells = new Map<string, Cell & { turns: UserTurn[] }>();
  for (const turn of turns) {
    const { model, taskKind = UNLABELLED } = turn;
    const key = keyOf(model, taskKind);
    if (!cells.has(key)) cells.set(key, { model, taskKind, turns: [] });
    cells.get(key)!.turns.push(turn);
  }
  return cells;
}
