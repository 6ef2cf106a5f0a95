// An edge is a breakpoint of ours at the end of the part of a history that is already compacted.
// The next rewrite starts there, and with the long lifetime that part also outlasts a pause.
import type { CacheLifetime, Edit } from '@jev/conversation';
import { PREAMBLE, ratesFor, type CacheEntry, type Mark } from '@jev/economics';
import { allowanceOf } from './allowance.ts';
import { tokensSent } from './cuts.ts';
import { forecastOf } from './forecast.ts';
import { markableBlock, stepOf } from './marks.ts';
import type { Moment, Outlook } from './outlook.ts';
import { tokensPerByte } from './standing.ts';
import { FRESH_STEPS, TUNING } from './tuning.ts';

/** Messages has four breakpoints, of which Claude Code uses three. OpenAI leaves us three. */
const newestEdges = (marks: readonly Mark[], { rules }: Outlook, inMessages: number): Mark[] => [
  ...marks.filter(({ step }) => step === PREAMBLE),
  ...marks.filter(({ step }) => step > PREAMBLE).slice(rules.writes === 'marked' ? -inMessages : -3),
];

const liveEdges = ({ standing }: Moment, { live }: Outlook): Mark[] =>
  live.filter(({ step }) => standing.edges.includes(step));

/** Marking an entry again costs nothing, and keeps it alive and in reach. */
export const edgesToKeep = (moment: Moment, outlook: Outlook): Mark[] =>
  newestEdges(liveEdges(moment, outlook), outlook, 1);

/** For a request that writes everything after `base` anew: that entry, so that it is found, and a new edge. */
export function edgesForRewrite(
  moment: Moment,
  outlook: Outlook,
  base: Mark | undefined,
  lifetime: CacheLifetime,
  latest = Infinity,
): Mark[] {
  const from = base ?? { step: PREAMBLE, lifetime };
  const marks = [...liveEdges(moment, outlook).filter(({ step }) => step < from.step), from];
  let step = Math.min(latest, moment.step - FRESH_STEPS);
  while (step > from.step && markableBlock(moment.conversation, step) === undefined) step--;
  return newestEdges(step > from.step ? [...marks, { step, lifetime }] : marks, outlook, 2);
}

/**
 * Whether to write the compacted part for the long lifetime. It starts at a conversation's first pause,
 * when everything has to be written anyway, so one that never pauses never pays for it.
 */
export function paysToLengthen({ standing }: Moment, { rules, lifetime, live, isPause }: Outlook): boolean {
  const pauses = standing.pauses + +isPause;
  const canBuild = (live[0]?.lifetime ?? 'long') === 'long';
  return (
    rules.writes === 'marked' &&
    lifetime === 'short' &&
    canBuild &&
    pauses * TUNING.pauseEvery > standing.requests
  );
}

/** After a pause: the last step up to which the long lifetime's premium stays within the allowance, if any. */
export function lastStepAfforded(moment: Moment, edits: readonly Edit[]): number | undefined {
  const { conversation, step, spec, standing } = moment;
  const forecast = forecastOf(moment, { edits });
  const { context, removed, cuts, live } = forecast;
  const [short, long] = [ratesFor(spec, 'short', context), ratesFor(spec, 'long', context)];
  const dollars = allowanceOf(moment, forecast, short) + removed * short.write;
  let excess = context - removed - (live.at(-1)?.tokens ?? 0) - dollars / (long.write - short.write);
  let at = conversation.steps[step]!.end;
  while (excess > 0 && at > 0)
    excess -= tokensSent(conversation.blocks[--at]!, cuts, tokensPerByte(standing));
  return excess > 0 && !live.length ? undefined : stepOf(conversation, at) - 1;
}

/** The entries that a breakpoint of ours can find. In Messages it has to sit on the entry's very last block. */
export const entriesInReach = (
  { conversation, standing }: Moment,
  { rules, live }: Outlook,
): readonly CacheEntry[] =>
  rules.writes !== 'marked'
    ? live
    : live.filter(
        ({ step }) =>
          step === PREAMBLE ||
          standing.edges.includes(step) ||
          markableBlock(conversation, step) === conversation.steps[step]!.end - 1,
      );
