// The policy thinks in steps, and requests carry breakpoints on blocks. This converts between the two.
import type { Breakpoint, CacheLifetime, Conversation } from '@jev/conversation';
import { PREAMBLE, type CacheRules, type Mark, type ModelSpec } from '@jev/economics';
import { FRESH_STEPS } from './tuning.ts';

/** Breakpoints are honoured only in the vendor's own formats. */
export function cacheRulesOf({ format }: Conversation, { cache }: ModelSpec): CacheRules {
  const isNative =
    cache.writes === 'marked' ? format === 'messages' : format === 'responses' || format === 'chat';
  return isNative ? cache : { ...cache, writes: 'anywhere', shortMs: Math.max(cache.shortMs, 3_600_000) };
}

/** How long the client has its history cached for. Undefined if it does not. */
export function clientLifetime({ breakpoints }: Conversation, rules: CacheRules): CacheLifetime | undefined {
  return rules.writes === 'marked'
    ? breakpoints.findLast(({ part }) => part === 'history')?.lifetime
    : 'short';
}

/** The step whose request was the first to carry this block. */
export function stepOf({ steps }: Conversation, block: number): number {
  let [first, last] = [0, steps.length - 1];
  while (first < last) {
    const middle = (first + last) >> 1;
    if (steps[middle]!.end > block) last = middle;
    else first = middle + 1;
  }
  return first;
}

/** The step's last prompt or result: every format takes a breakpoint there. */
export function markableBlock({ blocks, steps }: Conversation, step: number): number | undefined {
  for (let at = steps[step]!.end - 1; at >= (steps[step - 1]?.end ?? 0); at--) {
    const block = blocks[at]!;
    if (block.kind === 'prompt' || block.kind === 'result')
      return block.size > 2 && (block.kind === 'prompt' || block.isPlainText) ? at : undefined;
  }
  return undefined;
}

/** The entries that the request at `step` asked for. Without `sent`, it had the client's own breakpoints. */
export function marksOf(
  conversation: Conversation,
  rules: CacheRules,
  step: number,
  sent: readonly Breakpoint[] | undefined,
): Mark[] {
  const lifetimes = new Map<number, CacheLifetime>();
  for (const { part, block, lifetime } of sent ?? conversation.breakpoints) {
    if (part === 'preamble') lifetimes.set(PREAMBLE, lifetime);
    else if (sent) lifetimes.set(Math.min(step, stepOf(conversation, block)), lifetime);
  }
  if (rules.writes === 'anywhere' && step >= FRESH_STEPS) lifetimes.set(step - FRESH_STEPS, 'short');
  const newest = clientLifetime(conversation, rules);
  if (newest && !lifetimes.has(step)) lifetimes.set(step, newest);
  return [...lifetimes].map(([at, lifetime]) => ({ step: at, lifetime }));
}

/** Clients mark the preamble and their last message or two. Anything between is ours. */
export const edgesAmong = (marks: readonly Mark[], step: number): Mark[] =>
  marks.filter((mark) => mark.step <= Math.max(PREAMBLE, step - FRESH_STEPS));

const byPlace = (a: Breakpoint, b: Breakpoint): number =>
  a.part === b.part ? a.block - b.block : a.part === 'preamble' ? -1 : 1;

/**
 * The client's breakpoints with ours among them, or undefined if that changes nothing.
 * If there are too many, the client's earliest give way, since ours cover the same prefix for as long.
 */
export function breakpointsWith(
  conversation: Conversation,
  rules: CacheRules,
  ours: readonly Mark[],
): Breakpoint[] | undefined {
  const theirs = conversation.breakpoints;
  if (!ours.length || rules.writes === 'anywhere') return undefined;
  const lastOfPreamble = theirs.findLast(({ part }) => part === 'preamble');
  const added = ours.flatMap(({ step, lifetime }): Breakpoint[] => {
    if (step === PREAMBLE) return lastOfPreamble ? [{ ...lastOfPreamble, lifetime }] : [];
    const block = markableBlock(conversation, step);
    return block === undefined ? [] : [{ part: 'history', block, lifetime }];
  });
  const byNeed = [
    ...theirs.slice(-1),
    ...added,
    ...(lastOfPreamble ? [lastOfPreamble] : []),
    ...theirs.toReversed(),
  ];
  const chosen = byNeed
    .filter((each, index) => byNeed.findIndex((other) => !byPlace(each, other)) === index)
    .slice(0, rules.writes === 'marked' ? 4 : Math.max(3, theirs.length))
    .sort(byPlace);
  // A long lifetime may not follow a short one.
  const lastLong = [...theirs, ...added]
    .filter(({ lifetime }) => lifetime === 'long')
    .sort(byPlace)
    .at(-1);
  const sent = chosen.map((each): Breakpoint =>
    lastLong && byPlace(each, lastLong) <= 0 ? { ...each, lifetime: 'long' } : each,
  );
  const isSame =
    sent.length === theirs.length &&
    sent.every((each, i) => !byPlace(each, theirs[i]!) && each.lifetime === theirs[i]!.lifetime);
  return isSame ? undefined : sent;
}
