import { addValue, bet, evidenceOf, NEW_BETS, NO_VALUES, type Bets, type Moments } from '@jev/stats';
import type { Session, UserTurn } from '../book/session.ts';
import { HOUR } from '../time.ts';
import type { Arm } from './arms.ts';
import { byCell, keyOf, perTurn, turnsOnTrial, UNLABELLED, type Cell } from './observations.ts';

/** A conversation is judged once, when it has first lain unused for this long. */
export const PAUSE_MS = 6 * HOUR;

/** The chance that steering is ever stopped without cause, for all trials together. */
const FALSE_ALARMS = 0.05;
const MOST_TRIALS = 200;

/** Asks whether steering raises the cost per user turn in one cell. */
interface Trial extends Cell {
  /** Its part of `FALSE_ALARMS`. */
  readonly alpha: number;
  bets: Bets;
  readonly dollars: Record<Arm, Moments>;
}

export interface Trials {
  /** Conversations that paused up to this time have been judged. */
  until: number;
  /** How many trials there have ever been. */
  opened: number;
  open: Trial[];
}

export interface Stop extends Cell {
  readonly at: number;
  readonly conversations: number;
}

export const noTrials = (): Trials => ({ until: 0, opened: 0, open: [] });

/** A fifth, two fifteenths, and so on: however many trials follow, the parts add up to one. */
const partOf = (ordinal: number): number => 4 / ((ordinal + 3) * (ordinal + 4));

export const judgedAt = (session: Session): number => session.pausedAt ?? session.lastAt;

function open(trials: Trials, { model, taskKind }: Cell): void {
  const alpha = FALSE_ALARMS * partOf(++trials.opened);
  trials.open.push({
    model,
    taskKind,
    alpha,
    bets: NEW_BETS,
    dollars: { treated: NO_VALUES, held_out: NO_VALUES },
  });
}

function showsHarm(trial: Trial, { arms, share }: Session, turns: readonly UserTurn[]): boolean {
  const { dollars, alpha } = trial;
  const value = perTurn(turns).dollars;
  dollars[arms.steering] = addValue(dollars[arms.steering], value);
  trial.bets = bet(trial.bets, { value, isControl: arms.steering === 'held_out', controlShare: share });
  // Bets are on logarithms. Steering that makes cheap turns dearer, yet lowers the bill, must go on.
  return evidenceOf(trial.bets) >= 1 / alpha && dollars.treated.mean > dollars.held_out.mean;
}

/** Adds a conversation to the trials. Those that it decides are closed, and returned as stops. */
export function judge(
  trials: Trials,
  session: Session,
  stopped: ReadonlyMap<string, Stop>,
  now: number,
): Stop[] {
  const turns = turnsOnTrial(session, 'steering').filter((turn) => turn.at <= judgedAt(session));
  const stops: Stop[] = [];
  for (const [key, cell] of byCell(turns)) {
    if (cell.taskKind === UNLABELLED || stopped.has(key)) continue;
    const trial = trials.open.find((each) => keyOf(each.model, each.taskKind) === key);
    if (!trial) {
      // The conversation that opens a trial was chosen by its arm, so it is no evidence.
      if (cell.turns.some((turn) => turn.isSteered) && trials.open.length < MOST_TRIALS) open(trials, cell);
    } else if (showsHarm(trial, session, cell.turns)) {
      trials.open = trials.open.filter((each) => each !== trial);
      stops.push({
        model: cell.model,
        taskKind: cell.taskKind,
        at: now,
        conversations: trial.bets.seen.count,
      });
    }
  }
  return stops;
}
