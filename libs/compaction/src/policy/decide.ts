import type { Attempt, Candidate } from '@jev/conversation';
import { ratesFor } from '@jev/economics';
import { recallToolOf } from '../calls.ts';
import { backlogOf } from './backlog.ts';
import { bestBatch } from './batch.ts';
import { isCut } from './cuts.ts';
import { edgesForRewrite, edgesToKeep, entriesInReach, lastStepAfforded, paysToLengthen } from './edges.ts';
import type { Sent } from './forecast.ts';
import { breakpointsWith, cacheRulesOf, edgesAmong, marksOf } from './marks.ts';
import { outlookOf, type Moment } from './outlook.ts';
import { trustsBreakpoints } from './standing.ts';

export interface Decision extends Sent {
  readonly reason: 'adopted' | 'lengthened' | 'no_plan' | 'would_not_pay' | 'refused_before';
}

/** What the workers have proposed, and what the provider has refused. */
export interface Offer {
  readonly candidates: ReadonlyMap<string, Candidate>;
  readonly refused: readonly Attempt[];
}

/** A refusal does not say which change was at fault, so they are given up one at a time. */
function allowedAfter(refused: readonly Attempt[]) {
  const had = (attempt: Attempt, kind: string) => attempt.edits.some((edit) => edit.kind === kind);
  const marked = refused.filter(({ overrides }) => overrides.breakpoints);
  const cutting = refused.filter(({ edits }) => edits.some(isCut));
  return {
    removesThinking: !cutting.some((attempt) => had(attempt, 'remove_thinking')),
    marks: !marked.some((attempt) => !had(attempt, 'remove_thinking') && !had(attempt, 'hint')),
    stubs: !cutting.some((attempt) => !had(attempt, 'remove_thinking') && !attempt.overrides.breakpoints),
  };
}

/** For a request that may get no new edit: the breakpoints that let it read what is cached already. */
export function hold(moment: Moment, { refused }: Pick<Offer, 'refused'>): Sent {
  if (!moment.standing.edges.length || !allowedAfter(refused).marks) return { edits: [] };
  const outlook = outlookOf(moment);
  return {
    edits: [],
    breakpoints: breakpointsWith(moment.conversation, outlook.rules, edgesToKeep(moment, outlook)),
  };
}

/** For a retry: the cuts of the earlier try, which the provider may have cached. The client may have moved its blocks. */
export function repeat({ conversation, step, spec }: Moment, { edits, overrides }: Attempt): Sent {
  const rules = cacheRulesOf(conversation, spec);
  const ours = overrides.breakpoints
    ? edgesAmong(marksOf(conversation, rules, step, overrides.breakpoints), step)
    : [];
  return { edits: edits.filter(isCut), breakpoints: breakpointsWith(conversation, rules, ours) };
}

/** What to cut from a request, and where to put its breakpoints. */
export function decide(
  moment: Moment,
  { candidates, refused }: Offer,
  backlog = backlogOf(moment),
): Decision {
  const { conversation, step, spec, standing } = moment;
  const outlook = outlookOf(moment);
  const { rules, live, context } = outlook;
  const allowed = allowedAfter(refused);
  const isTrusted = trustsBreakpoints(standing);
  const mayMark = allowed.marks && isTrusted;
  const lengthens = mayMark && paysToLengthen(moment, outlook);
  const lifetime = lengthens ? 'long' : outlook.lifetime;

  const reachable =
    mayMark || (isTrusted && rules.writes === 'anywhere') ? entriesInReach(moment, outlook) : [];
  const bases = lengthens ? reachable.filter((entry) => entry.lifetime === 'long') : reachable;
  const terms = {
    candidates,
    backlog,
    offersRecall: recallToolOf(conversation.tools) !== undefined,
    // The other providers leave earlier turns' reasoning out by themselves, or need it back.
    removesThinking: allowed.removesThinking && rules.writes !== 'anywhere',
    rates: ratesFor(spec, lifetime, context),
  };
  const batch = allowed.stubs && candidates.size ? bestBatch(moment, outlook, terms, bases) : undefined;

  const edits = batch?.edits ?? [];
  const isAfterPause = lengthens && live.at(-1)?.step !== step - 1;
  const latest = isAfterPause ? lastStepAfforded(moment, edits) : undefined;
  const isRenewal = latest !== undefined;
  const written = isAfterPause && !isRenewal ? outlook.lifetime : lifetime;
  const marks =
    written && (batch || isRenewal)
      ? edgesForRewrite(moment, outlook, batch ? batch.base : live.at(-1), written, latest)
      : edgesToKeep(moment, outlook);
  const idle = !allowed.stubs ? 'refused_before' : candidates.size ? 'would_not_pay' : 'no_plan';
  return {
    reason: batch ? 'adopted' : isRenewal ? 'lengthened' : idle,
    edits,
    breakpoints: mayMark ? breakpointsWith(conversation, rules, marks) : undefined,
  };
}
