import { addValue, anytimeRatio, NO_VALUES, type Moments, type Ratio } from '@jev/stats';
import type { Session, UserTurn } from '../book/session.ts';
import { FEATURES, type Arm, type Feature } from './arms.ts';
import { byCell, keyOf, METRICS, perTurn, turnsOnTrial, type Cell, type Metric } from './observations.ts';
import type { Stop } from './trials.ts';

/** With fewer conversations in either arm, no ratio is given. */
export const LEAST_CONVERSATIONS = 10;

export interface ArmSummary {
  readonly conversations: number;
  readonly turns: number;
  /** Per user turn: the geometric mean over conversations. Absent without any. */
  readonly typical?: Readonly<Record<Metric, number>>;
}

/** Without a cell, it covers all models and kinds of task. */
export interface Comparison extends Partial<Cell>, Readonly<Record<Arm, ArmSummary>> {
  readonly feature: Feature;
  /** With the feature over without it. Absent while there is not enough data. */
  readonly ratios?: Readonly<Record<Metric, Ratio>>;
}

const perMetric = <Value>(make: (metric: Metric) => Value) =>
  Object.fromEntries(METRICS.map((metric) => [metric, make(metric)])) as Record<Metric, Value>;

class ArmSample {
  readonly logs = perMetric<Moments>(() => NO_VALUES);
  #turns = 0;

  add(turns: readonly UserTurn[]): void {
    const means = perTurn(turns);
    for (const metric of METRICS) this.logs[metric] = addValue(this.logs[metric], Math.log(means[metric]));
    this.#turns += turns.length;
  }

  summary(): ArmSummary {
    const conversations = this.logs.dollars.count;
    const typical = conversations ? perMetric((metric) => Math.exp(this.logs[metric].mean)) : undefined;
    return { conversations, turns: this.#turns, typical };
  }
}

type Row = Pick<Comparison, 'feature' | 'model' | 'taskKind'> & Record<Arm, ArmSample>;

function compare({ treated, held_out, ...row }: Row): Comparison {
  const arms = { treated: treated.summary(), held_out: held_out.summary() };
  if (Math.min(arms.treated.conversations, arms.held_out.conversations) < LEAST_CONVERSATIONS)
    return { ...row, ...arms };
  const ratios = perMetric((metric) => anytimeRatio(treated.logs[metric], held_out.logs[metric]));
  return { ...row, ...arms, ratios };
}

/** Compares each feature's arms, taking conversations one at a time. */
export class Comparer {
  readonly #rows = new Map<string, Row>();

  constructor(
    private readonly since: number,
    private readonly stops: ReadonlyMap<string, Stop>,
  ) {}

  add(session: Session): void {
    for (const feature of FEATURES) {
      const turns = turnsOnTrial(session, feature).filter((turn) => this.#counts(turn, feature));
      if (!turns.length) continue;
      const arm = session.arms[feature];
      this.#row(feature, '', {})[arm].add(turns);
      for (const [key, cell] of byCell(turns)) this.#row(feature, key, cell)[arm].add(cell.turns);
    }
  }

  /** The largest first, so that a feature's total leads its cells. */
  comparisons(): Comparison[] {
    const size = (each: Comparison) => each.treated.conversations + each.held_out.conversations;
    return [...this.#rows.values()].map(compare).sort((a, b) => size(b) - size(a));
  }

  /** Once steering is stopped, neither arm has it. */
  #counts(turn: UserTurn, feature: Feature): boolean {
    const stop =
      feature === 'steering' && this.stops.size && this.stops.get(keyOf(turn.model, turn.taskKind));
    return turn.endAt >= this.since && !(stop && turn.at > stop.at);
  }

  #row(feature: Feature, cellKey: string, { model, taskKind }: Partial<Cell>): Row {
    const key = feature + cellKey;
    if (!this.#rows.has(key))
      this.#rows.set(key, { feature, model, taskKind, treated: new ArmSample(), held_out: new ArmSample() });
    return this.#rows.get(key)!;
  }
}
