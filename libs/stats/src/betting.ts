import { addValue, NO_VALUES, varianceOf, type Moments } from './moments.ts';

/**
 * A sequential test that a randomised treatment raises a value.
 *
 * Shown a value, a gambler bets at fair odds on the arm that it came from: on the control if it
 * is low. Unless treatment raises values, no strategy gains on average, whatever their distribution,
 * so by Ville's inequality the chance that wealth ever reaches 1/α is at most α.
 */
export interface Bets {
  /** Of the logarithms so far. It only sizes the bets. */
  readonly seen: Moments;
  /** One gambler for each of `SUSPECTED_RISES`, each starting with 1. */
  readonly logWealth: readonly number[];
}

export interface Draw {
  /** Positive. */
  readonly value: number;
  readonly isControl: boolean;
  /** The chance that it had of being a control, strictly between 0 and 1. */
  readonly controlShare: number;
}

const SUSPECTED_RISES = [1.15, 1.3, 1.5, 2].map(Math.log);
const WATCHED_BEFORE_BETTING = 5;
/** Keeps a run of near-equal values from staking everything on one draw. */
const LEAST_VARIANCE = 0.02;
const LARGEST_LOG_ODDS = 2;

export const NEW_BETS: Bets = { seen: NO_VALUES, logWealth: SUSPECTED_RISES.map(() => 0) };

/** The payout of the bet that is best if logarithms are normal and treatment adds `rise` to them. */
function payout(seen: Moments, rise: number, { value, isControl, controlShare }: Draw): number {
  const midpoint = seen.mean + rise * (controlShare - 0.5);
  const logOdds = (rise * (midpoint - Math.log(value))) / Math.max(varianceOf(seen), LEAST_VARIANCE);
  const odds = Math.exp(Math.max(-LARGEST_LOG_ODDS, Math.min(LARGEST_LOG_ODDS, logOdds)));
  return (isControl ? odds : 1) / (controlShare * odds + 1 - controlShare);
}

export function bet({ seen, logWealth }: Bets, draw: Draw): Bets {
  return {
    seen: addValue(seen, Math.log(draw.value)),
    logWealth:
      seen.count < WATCHED_BEFORE_BETTING
        ? logWealth
        : SUSPECTED_RISES.map((rise, index) => logWealth[index]! + Math.log(payout(seen, rise, draw))),
  };
}

/** The gamblers' mean wealth: an e-value. */
export const evidenceOf = ({ logWealth }: Bets): number =>
  logWealth.reduce((sum, each) => sum + Math.exp(each), 0) / logWealth.length;
