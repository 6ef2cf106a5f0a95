import { randomLcg, randomNormal } from 'd3-random';
import type { Session } from '../book/session.ts';
import { armsOf, FEATURES } from '../holdout/arms.ts';
import { judge, noTrials } from '../holdout/trials.ts';

export interface Random {
  uniform(): number;
  normal(): number;
}

export function seeded(seed: number): Random {
  const uniform = randomLcg(seed);
  return { uniform, normal: randomNormal.source(uniform)() };
}

/** The cost of each user turn of one conversation, before either feature. */
export type CostSource = (random: Random) => readonly number[];

/** Turn counts and costs are log-normal. Conversations with more turns have cheaper ones. */
export interface CostModel {
  readonly logTurns: { readonly mean: number; readonly spread: number };
  readonly logCost: { readonly atOneTurn: number; readonly perLogTurns: number };
  readonly conversationSpread: number;
  readonly turnSpread: number;
}

/** Fitted by bench/holdout.ts to 72 public Claude Code, Codex and pi transcripts. */
export const FITTED: CostModel = {
  logTurns: { mean: 1.68, spread: 0.98 },
  logCost: { atOneTurn: 0.88, perLogTurns: -0.67 },
  conversationSpread: 0.14,
  turnSpread: 1.14,
};

export const costsFrom =
  (model: CostModel): CostSource =>
  ({ normal }) => {
    const turns = Math.max(1, Math.round(Math.exp(model.logTurns.mean + model.logTurns.spread * normal())));
    const level =
      model.logCost.atOneTurn +
      model.logCost.perLogTurns * Math.log(turns) +
      model.conversationSpread * normal();
    return Array.from({ length: turns }, () => Math.exp(level + model.turnSpread * normal()));
  };

export interface Scenario {
  readonly costs: CostSource;
  readonly share: number;
  /** What steering multiplies the cost by, for each kind of task. Turns take a kind at random. */
  readonly steering: readonly number[];
}

/** Compaction takes from nothing to 45% off each conversation that has it. */
const LARGEST_SAVING = 0.45;

export function simulateSession(scenario: Scenario, random: Random, at: number): Session {
  const id = `${random.uniform()}`;
  const arms = armsOf('member', id, scenario.share);
  const isSteered = arms.steering === 'treated';
  const compaction = arms.compaction === 'treated' ? 1 - LARGEST_SAVING * random.uniform() : 1;
  const turns = scenario.costs(random).map((cost, index) => {
    const kind = Math.floor(random.uniform() * scenario.steering.length);
    const dollars = cost * compaction * (isSteered ? scenario.steering[kind]! : 1);
    const requests = Math.ceil(dollars * 10);
    return {
      id: `${index}`,
      model: 'model',
      taskKind: `kind-${kind}`,
      at,
      endAt: at,
      requests,
      dollars,
      isSteered,
      trials: FEATURES,
    };
  });
  return { id, share: scenario.share, arms, lastAt: at, turns };
}

/** Checks after every conversation. Returns how many had ended at the first stop, or Infinity. */
export function conversationsUntilStop(scenario: Scenario, random: Random, most: number): number {
  const trials = noTrials();
  for (let count = 1; count <= most; count++)
    if (judge(trials, simulateSession(scenario, random, count), new Map(), count).length) return count;
  return Infinity;
}
