import { appraise, isStub, Pairing, pinOf, type Appraisal, type Pair, type Pin } from '@jev/compaction';
import type { Block, Conversation } from '@jev/conversation';
import { call, conversationOf, prompt, prose, result } from '@jev/conversation/build';
import { checkMessages } from './check.ts';
import { resolveOptions } from './options.ts';
import type { CompactOptions, Message, ToolCall, ToolUse } from './types.ts';

/** One call, as callers see it and as the scorer does. */
export interface Subject {
  readonly call: ToolCall;
  readonly appraisal: Appraisal;
}

export interface Reading {
  readonly conversation: Conversation;
  readonly subjects: readonly Subject[];
}

export const callBlock = ({ tool_use_id, tool, input }: ToolUse) =>
  call(tool_use_id, tool, JSON.stringify(input) ?? '');

function blocksOf({ role, text, toolUses, toolResults }: Message): Block[] {
  return [
    ...(toolResults ?? []).map((each) =>
      Object.assign(result(each.tool_use_id, each.text, each.isError === true), {
        isPlainText: !each.hasMedia,
      }),
    ),
    ...(text ? [role === 'user' ? prompt(text) : prose(text)] : []),
    ...toolUses.map(callBlock),
  ];
}

/** A stub of an earlier round, behind the start of its result. */
function isHeadedStub(text: string, headChars: number): boolean {
  const noteAt = text.lastIndexOf('\n[', headChars);
  return noteAt >= 0 && isStub(text.slice(noteAt + 1));
}

function layOut(messages: readonly Message[], options: CompactOptions) {
  checkMessages(messages);
  const { preserveRecentMessages, truncateHeadChars } = resolveOptions(options);
  const byMessage = messages.map(blocksOf);
  const messageAt = byMessage.flatMap((blocks, index) => blocks.map(() => index));
  const conversation = conversationOf(byMessage.flat(), { format: 'messages', model: '' });
  const rules = {
    firstUntil: byMessage[0]?.length,
    recentFrom: messageAt.findLastIndex((index) => index < messages.length - preserveRecentMessages) + 1,
    protectedTools: options.protectedTools,
  };
  const inputs = new Map(
    messages.flatMap(({ toolUses }) => toolUses.map((use) => [use.tool_use_id, use.input])),
  );
  const toolCallOf = (pair: Pair, pin: Pin | undefined): ToolCall => ({
    id: pair.label,
    tool_use_id: pair.call.id,
    tool: pair.call.name,
    input: inputs.get(pair.call.id)!,
    callIndex: messageAt[pair.callAt]!,
    resultIndex: messageAt[pair.resultAt]!,
    resultChars: pair.result.size,
    isError: pair.result.isError,
    pinned:
      (pin !== undefined && pin !== 'small') ||
      isHeadedStub(conversation.textOf(pair.result), truncateHeadChars),
  });
  return { conversation, rules, toolCallOf };
}

/** Pairs and pins the calls in these messages, which is much quicker than scoring them. */
export function pairUp(messages: readonly Message[], options: CompactOptions) {
  const { conversation, rules, toolCallOf } = layOut(messages, options);
  const pairs = new Pairing().read(conversation.blocks);
  return {
    conversation,
    pairs,
    calls: pairs.map((pair) => toolCallOf(pair, pinOf(pair, conversation, rules))),
  };
}

/** Pairs, pins and scores the calls in these messages. */
export function read(messages: readonly Message[], options: CompactOptions): Reading {
  const { conversation, rules, toolCallOf } = layOut(messages, options);
  const subjects = appraise(conversation, rules).map((appraisal) => ({
    call: toolCallOf(appraisal.pair, appraisal.pin),
    appraisal,
  }));
  return { conversation, subjects };
}
