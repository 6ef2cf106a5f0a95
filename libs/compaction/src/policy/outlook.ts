import { isFromModel, type CacheLifetime, type Conversation } from '@jev/conversation';
import { liveEntries, PREAMBLE, type CacheEntry, type CacheRules, type ModelSpec } from '@jev/economics';
import { tokensSent, type Cuts } from './cuts.ts';
import { cacheRulesOf, clientLifetime } from './marks.ts';
import { tokensPerByte, type Standing } from './standing.ts';

/** One request of a conversation, before anything is decided about it. */
export interface Moment {
  /** May go on past `step`. */
  readonly conversation: Conversation;
  readonly step: number;
  readonly at: number;
  readonly spec: ModelSpec;
  readonly standing: Standing;
}

/** The request as it will be if nothing new is done to it. */
export interface Outlook {
  readonly rules: CacheRules;
  /** The client's own; undefined if it caches nothing. */
  readonly lifetime: CacheLifetime | undefined;
  readonly live: readonly CacheEntry[];
  /** Whether the request before this one is known, and the time since. */
  readonly follows: boolean;
  readonly gapMs: number;
  readonly isPause: boolean;
  /** What the client has added since the last reply. */
  readonly newBytes: number;
  readonly context: number;
}

/** The tokens in the steps after `from`, up to the moment's own. */
export function tokensAfter({ conversation, step, standing }: Moment, from: number, cuts: Cuts): number {
  const { blocks, steps } = conversation;
  const perByte = tokensPerByte(standing);
  let tokens = 0;
  for (let at = steps[from]?.end ?? 0; at < steps[step]!.end; at++)
    tokens += tokensSent(blocks[at]!, cuts, perByte);
  return tokens;
}

export function outlookOf(moment: Moment): Outlook {
  const { conversation, step, at, spec, standing } = moment;
  const { blocks, steps, preamble } = conversation;
  const listed = cacheRulesOf(conversation, spec);
  const rules = { ...listed, shortMs: Math.max(listed.shortMs, 2 * standing.outlivedMs) };
  const lifetime = clientLifetime(conversation, rules);
  const perByte = tokensPerByte(standing);
  const follows = standing.requests > 0 && standing.step === step - 1;
  const gapMs = follows ? at - standing.at : 0;

  let newBytes = 0;
  for (let i = steps[step]!.end - 1; i >= 0 && !isFromModel(blocks[i]!); i--) newBytes += blocks[i]!.size;
  const known = standing.context || preamble.reduce((bytes, { size }) => bytes + size, 0) * perByte;
  const added = follows
    ? standing.output + newBytes * perByte
    : tokensAfter(moment, standing.requests ? standing.step : PREAMBLE, standing.cuts);
  const context = known + added;

  const live = liveEntries(standing.entries[spec.label] ?? [], at);
  // A request that we know nothing of may have been a moment ago, so no rewrite is taken to be free.
  if (!follows && step > 0 && lifetime)
    live.push({ step: step - 1, lifetime, tokens: context - newBytes * perByte, expiresAt: at + 1 });
  const isPause = gapMs > rules.shortMs && gapMs < rules.longMs;
  return { rules, lifetime, live, follows, gapMs, isPause, newBytes, context };
}
