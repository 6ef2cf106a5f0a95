// The steps of `compact`, for programs that put them together in their own way.
import { atOnce, batchQuestions, Excerpts, fitState as fitConversation } from '@jev/compaction';
import { result, textOf } from '@jev/conversation/build';
import { maskSecrets } from '@jev/jev-client/mask';
import { apply } from './apply.ts';
import { actionAt, decision } from './decide.ts';
import { resolveOptions } from './options.ts';
import { callBlock, pairUp, read } from './reading.ts';
import type { CallAnswer, CallDecision, CompactOptions, FittedState, Message, ToolCall } from './types.ts';

/** Pairs each call with its result. Unanswered calls, and ids that are used twice, are left out. */
export function collectToolCalls(messages: readonly Message[], preserveRecentMessages?: number): ToolCall[] {
  return pairUp(messages, { preserveRecentMessages }).calls;
}

/** What Jev is shown of the messages and these calls, shortened to `maxStateTokens`. */
export function fitState(
  messages: readonly Message[],
  calls: readonly ToolCall[],
  options: CompactOptions = {},
): FittedState {
  const { conversation, pairs } = pairUp(messages, options);
  const ids = new Set(calls.map(({ id }) => id));
  const shown = pairs.filter(({ label }) => ids.has(label));
  const limits = { ...options, ...resolveOptions(options), mask: maskSecrets };
  return atOnce(fitConversation(conversation, shown, limits));
}

/** Groups the calls so that each group's questions fit one request beside the state. */
export function batchCalls(
  calls: readonly ToolCall[],
  stateTokens: number,
  options: CompactOptions = {},
): ToolCall[][] {
  const pairs = calls.map((call, at) => ({
    label: call.id,
    call: callBlock(call),
    result: result(call.tool_use_id, ''),
    callAt: at,
    resultAt: at,
  }));
  const room = resolveOptions(options).maxRequestTokens - stateTokens;
  return atOnce(batchQuestions(pairs, room, new Excerpts(textOf))).map((batch) =>
    batch.pairs.map(({ callAt }) => calls[callAt]!),
  );
}

/** Holds one answer against `keepThreshold`. */
export function decideCall(
  call: Pick<ToolCall, 'id' | 'tool' | 'pinned'>,
  answer: CallAnswer,
  options: CompactOptions = {},
): CallDecision {
  return decision(call, answer, actionAt(answer, resolveOptions(options).keepThreshold));
}

/** The messages with a stub or a note for each of `calls` that its decision does not keep. */
export function applyDecisions(
  messages: readonly Message[],
  decisions: readonly CallDecision[],
  calls: readonly ToolCall[],
  truncateHeadChars?: number,
): Message[] {
  const options = { truncateHeadChars, preserveRecentMessages: 0 };
  const ids = new Set(calls.map(({ id }) => id));
  return apply(
    messages,
    read(messages, options),
    decisions.filter(({ id }) => ids.has(id)),
    options,
  ).messages;
}
