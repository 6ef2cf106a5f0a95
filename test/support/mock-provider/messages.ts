import type { Usage } from '@jev/conversation';
import { claudeTraits } from './claude-models.ts';
import { blocksOf, checkMessagesRules, hasBeta, isThinking } from './messages-rules.ts';
import {
  BINDING_BETA,
  checkThinking,
  isThinkingOn,
  THOUGHT_CALL,
  type Position,
} from './messages-thinking.ts';
import type { Dialect, Json, Part, Reply, Segment } from './types.ts';
import { canonical, halves, namedEvent, newId, textOf } from './wire.ts';

const ERROR_TYPES: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  404: 'not_found_error',
  413: 'request_too_large',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

function positionsOf({ tools = [], system, messages }: Json): Position[] {
  const at = (path: string, role: string) => (block: Json, j: number) => {
    const plain = block.type === 'tool_result' ? { ...block, content: blocksOf(block.content) } : block;
    return { path: `${path}.${j}`, role, block, content: role + canonical(plain) };
  };
  const isBillingLine = (block: Json) => block.text.startsWith('x-anthropic-billing-header:');
  return [
    ...tools.filter((tool: Json) => !tool.defer_loading).map(at('tools', 'tool')),
    ...blocksOf(system)
      .filter((block) => !isBillingLine(block))
      .map(at('system', 'system')),
    ...messages.flatMap(({ role, content }: Json, i: number) =>
      blocksOf(content).map(at(`messages.${i}.content`, role)),
    ),
  ];
}

function partOf({ role, block }: Position): Part {
  if (block.type === 'text') return { kind: role as Part['kind'], text: block.text };
  if (block.type === 'tool_use')
    return { kind: 'call', id: block.id, name: block.name, text: JSON.stringify(block.input) };
  if (block.type === 'tool_result')
    return { kind: 'result', id: block.tool_use_id, text: textOf(block.content) };
  return { kind: isThinking(block) ? 'thinking' : 'other', text: '' };
}

function segmentsOf(body: Json, positions: Position[]): Segment[] {
  const firstMessage = positions.findIndex(({ path }) => path.startsWith('messages'));
  // A change to these loses the cache of all messages.
  const settings = canonical([body.tool_choice ?? { type: 'auto' }, body.thinking?.type]);
  return positions.map(({ block, content }, i) => {
    const marker = block.cache_control ?? (i === positions.length - 1 ? body.cache_control : undefined);
    return {
      content: i === firstMessage ? settings + content : content,
      lifetime: marker && (marker.ttl === '1h' ? 'long' : 'short'),
      continuesRun: /^tool_(use|result)$/.test(block.type) && positions[i - 1]?.block.type === block.type,
    };
  });
}

const usageOf = (usage: Usage) => ({
  input_tokens: usage.input,
  cache_read_input_tokens: usage.cacheRead,
  cache_creation_input_tokens: usage.cacheWrite + usage.cacheWriteLong,
  cache_creation: {
    ephemeral_5m_input_tokens: usage.cacheWrite,
    ephemeral_1h_input_tokens: usage.cacheWriteLong,
  },
  output_tokens: usage.output,
});

function contentOf({ text, calls = [] }: Reply, signature: string | undefined): Json[] {
  return [
    ...(signature ? [{ type: 'thinking', thinking: 'Considering the next step.', signature }] : []),
    ...(text ? [{ type: 'text', text }] : []),
    ...calls.map(({ name, input, id = newId(signature ? THOUGHT_CALL : 'toolu_') }) => ({
      type: 'tool_use',
      id,
      name,
      input,
    })),
  ];
}

function piecesOf(block: Json): [start: Json, ...deltas: Json[]] {
  if (block.type === 'text')
    return [{ ...block, text: '' }, ...halves(block.text).map((text) => ({ type: 'text_delta', text }))];
  if (block.type === 'tool_use')
    return [
      { ...block, input: {} },
      ...halves(JSON.stringify(block.input)).map((json) => ({
        type: 'input_json_delta',
        partial_json: json,
      })),
    ];
  return [
    { type: 'thinking', thinking: '', signature: '' },
    { type: 'thinking_delta', thinking: block.thinking },
    { type: 'signature_delta', signature: block.signature },
  ];
}

function eventsOf(message: Json): string[] {
  const { content, stop_reason, usage } = message;
  return [
    {
      type: 'message_start',
      message: { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
    },
    { type: 'ping' },
    ...content
      .map(piecesOf)
      .flatMap(([start, ...deltas]: Json[], index: number) => [
        { type: 'content_block_start', index, content_block: start },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]),
    {
      type: 'message_delta',
      delta: { stop_reason, stop_sequence: null },
      usage: { output_tokens: usage.output_tokens },
    },
    { type: 'message_stop' },
  ].map(namedEvent);
}

export const messages: Dialect = {
  format: 'messages',
  path: /\/v1\/messages(\/count_tokens)?$/,

  errorBody: (status, message) => ({
    type: 'error',
    error: { type: ERROR_TYPES[status] ?? 'api_error', message },
    request_id: newId('req_'),
  }),

  accept(request) {
    checkMessagesRules(request);
    const { body } = request;
    const sent = positionsOf(body);
    const { dropped, sign } = checkThinking(request, sent);
    const positions = sent.filter((position) => !dropped.has(position));
    const report = [...dropped].map(({ path }) => ({
      type: 'thinking_dropped',
      path,
      reason: 'prefix_binding_mismatch',
    }));
    return {
      model: body.model,
      isStream: body.stream === true,
      tools: (body.tools ?? []).map(({ name }: Json) => ({ name })),
      forcedTool: body.tool_choice?.name,
      parts: positions.filter(({ role }) => role !== 'tool').map(partOf),
      segments: segmentsOf(body, positions),
      droppedThinking: dropped.size,
      cacheRules: {
        minimumTokens: claudeTraits(body.model).minimumCachedTokens,
        lookBack: 20,
        minutes: { short: 5, long: 60 },
        billsWrites: true,
      },
      render(reply, usage) {
        const whole = {
          id: newId('msg_'),
          type: 'message',
          role: 'assistant',
          model: body.model,
          content: contentOf(reply, isThinkingOn(body) && reply.thinking !== false ? sign() : undefined),
          stop_reason: reply.calls?.length ? 'tool_use' : 'end_turn',
          stop_sequence: null,
          usage: usageOf(usage),
          ...(hasBeta(request, BINDING_BETA) && { input_transformations: report }),
        };
        return { whole, events: eventsOf(whole) };
      },
    };
  },
};
