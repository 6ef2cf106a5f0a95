import type { Appraisal } from '../appraiser.ts';
import type { Verdict } from './ask.ts';

const RESULT_WEIGHT = 2;

/** Each value's place in the sorted list. Equal values share one. */
function ranksOf(values: readonly number[]): number[] {
  const places = new Map(values.toSorted((a, b) => a - b).map((value, place) => [value, place]));
  return values.map((value) => places.get(value)!);
}

/**
 * Jev orders results well, but its probabilities run low and each question has its own scale. So it
 * sets only the order: the local scores per character, which are the budget, are dealt out again by
 * its ranks. A result without a verdict gets 1, so that nothing is cut on a bad answer.
 */
export function rankByVerdicts(
  asked: readonly Appraisal[],
  verdicts: ReadonlyMap<string, Verdict>,
): Appraisal[] {
  const judged = asked.filter(({ pair, score }) => verdicts.has(pair.label) && score < 1);
  const ranks = (question: keyof Verdict) =>
    ranksOf(judged.map(({ pair }) => verdicts.get(pair.label)![question]));
  const [callRanks, resultRanks] = [ranks('call'), ranks('result')];
  const density = ({ score, pair }: Appraisal) => -Math.log1p(-score) / pair.result.size;
  const budget = judged.map(density).sort((a, b) => a - b);
  const scores = new Map(
    judged
      .map((appraisal, i) => ({ appraisal, rank: RESULT_WEIGHT * resultRanks[i]! + callRanks[i]! }))
      .sort((a, b) => a.rank - b.rank || density(a.appraisal) - density(b.appraisal))
      .map(({ appraisal }, place) => [appraisal, -Math.expm1(-budget[place]! * appraisal.pair.result.size)]),
  );
  return asked.map((appraisal) => ({ ...appraisal, score: scores.get(appraisal) ?? 1 }));
}
