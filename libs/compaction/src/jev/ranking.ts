import type { Appraisal } from '../appraiser.ts';
import { scoreOf, weightOf } from '../reuse.ts';
import type { Verdict } from './ask.ts';

const RESULT_SHARE = 2 / 3;
/** How many times likelier Jev's first is made than its last, on top of the spread of the local scores. */
const TILT = 8;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Each value's place among the others, from 0 to 1. Equal values share the middle of their places. */
function ranksOf(values: readonly number[]): number[] {
  const places = values.toSorted((a, b) => a - b).map((value, place) => [value, place] as const);
  const [last, first] = [new Map(places), new Map(places.toReversed())];
  return values.map((value) => (first.get(value)! + last.get(value)! + 1) / 2 / values.length);
}

/**
 * Jev orders results well, but its probabilities run low and each question has its own scale. So it
 * sets only the order: the local scores, whose sum is the budget, are dealt out again by its ranks.
 * A result without a verdict gets 1, so that nothing is cut on a bad answer.
 */
export function rankByVerdicts(
  asked: readonly Appraisal[],
  verdicts: ReadonlyMap<string, Verdict>,
): Appraisal[] {
  const judged = asked.filter(({ pair, score }) => verdicts.has(pair.label) && score < 1);
  const ranks = (question: keyof Verdict) =>
    ranksOf(judged.map(({ pair }) => verdicts.get(pair.label)![question]));
  const [callRanks, resultRanks] = [ranks('call'), ranks('result')];
  const density = ({ score, pair }: Appraisal) => weightOf(score) / pair.result.size;
  const densities = judged.map(density).sort((a, b) => a - b);
  const ordered = judged
    .map((appraisal, i) => ({
      appraisal,
      rank: RESULT_SHARE * resultRanks[i]! + (1 - RESULT_SHARE) * callRanks[i]!,
    }))
    .sort((a, b) => a.rank - b.rank || density(a.appraisal) - density(b.appraisal));
  const weights = ordered.map(
    ({ appraisal, rank }, place) => densities[place]! * appraisal.pair.result.size * TILT ** rank,
  );
  const scale = sum(judged.map(({ score }) => weightOf(score))) / sum(weights);
  const scores = new Map(
    ordered.map(({ appraisal }, place) => [appraisal, scoreOf(weights[place]! * scale)]),
  );
  return asked.map((appraisal) => ({ ...appraisal, score: scores.get(appraisal) ?? 1 }));
}
