import type { Conversation } from '@jev/conversation';
import type { Appraisal } from './appraiser.ts';
import { expectedDraws } from './reuse.ts';

/** The requests that are expected to follow. */
const HORIZON = 60;

/**
 * For compacting a whole history at once: the unpinned results to keep in full, which are the
 * likeliest to be needed per character and together take at most `share` of the unpinned size.
 */
export function keepWithinBudget(
  appraisals: readonly Appraisal[],
  { steps }: Conversation,
  share: number,
): Set<Appraisal> {
  const open = appraisals.filter(({ pin }) => !pin).sort((a, b) => b.pair.resultAt - a.pair.resultAt);
  let step = steps.length - 1;
  let userTurns = 0;
  const ranked = open.map((appraisal) => {
    for (; step > 0 && steps[step - 1]!.end > appraisal.pair.resultAt; step--)
      userTurns += +steps[step]!.hasPrompt;
    const rate = expectedDraws(appraisal.score, steps.length - step, userTurns, HORIZON);
    return { appraisal, worth: rate / appraisal.pair.result.size };
  });
  let room = share * open.reduce((size, { pair }) => size + pair.result.size, 0);
  const kept = new Set<Appraisal>();
  for (const { appraisal } of ranked.sort((a, b) => b.worth - a.worth || 0)) {
    if (appraisal.pair.result.size > room && appraisal.score < 1) continue;
    if (appraisal.score < 1) room -= appraisal.pair.result.size;
    kept.add(appraisal);
  }
  return kept;
}
