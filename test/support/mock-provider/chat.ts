import { contextTokens, type Usage } from '@jev/conversation';
import { openaiCacheRules, openaiErrorBody } from './openai.ts';
import type { Dialect, Json, Part } from './types.ts';
import { argumentsOf, dataEvent, demand, halves, implicitSegments, newId, textOf } from './wire.ts';

function checkPairing(messages: Json[]): void {
  let open = new Set<string>();
  for (const message of [...messages, {}]) {
    if (message.role === 'tool') {
      demand(
        open.delete(message.tool_call_id),
        "Messages with role 'tool' must be a response to a preceding message with 'tool_calls'.",
      );
    } else {
      demand(!open.size, `These tool_call_ids did not have response messages: ${[...open]}`);
      open = new Set(message.tool_calls?.map((call: Json) => call.id));
    }
  }
}

function partsOf({ role, content, tool_calls: calls, tool_call_id: id }: Json): Part[] {
  demand(/^(system|developer|user|assistant|tool)$/.test(role), `Invalid value for role: '${role}'.`);
  if (role === 'tool') return [{ kind: 'result', id, text: textOf(content) }];
  return [
    ...(content ? [{ kind: role === 'developer' ? 'system' : role, text: textOf(content) }] : []),
    ...(calls ?? []).map(({ id, function: call }: Json) => ({
      kind: 'call',
      id,
      name: call.name,
      text: call.arguments,
    })),
  ];
}

const usageOf = (usage: Usage) => ({
  prompt_tokens: contextTokens(usage),
  prompt_tokens_details: { cached_tokens: usage.cacheRead, cache_write_tokens: usage.cacheWrite },
  completion_tokens: usage.output,
  total_tokens: contextTokens(usage) + usage.output,
});

function eventsOf(
  { choices: [{ message, finish_reason }], usage, ...head }: Json,
  wantsUsage: boolean,
): string[] {
  const chunk = (rest: Json) => dataEvent({ ...head, object: 'chat.completion.chunk', ...rest });
  const deltas = [
    { role: 'assistant' },
    ...halves(message.content ?? '').map((content) => ({ content })),
    ...(message.tool_calls ?? []).flatMap((call: Json, index: number) => [
      { tool_calls: [{ index, ...call, function: { ...call.function, arguments: '' } }] },
      ...halves(call.function.arguments).map((piece) => ({
        tool_calls: [{ index, function: { arguments: piece } }],
      })),
    ]),
  ];
  return [
    ...deltas.map((delta) => chunk({ choices: [{ index: 0, delta, finish_reason: null }] })),
    chunk({ choices: [{ index: 0, delta: {}, finish_reason }] }),
    ...(wantsUsage ? [chunk({ choices: [], usage })] : []),
    'data: [DONE]\n\n',
  ];
}

export const chat: Dialect = {
  format: 'chat',
  path: /\/chat\/completions$/,
  errorBody: openaiErrorBody,

  accept({ body }) {
    const { model, messages, tool_choice: choice } = body;
    demand(
      typeof model === 'string' && messages?.length,
      "Missing required parameter: 'model' or 'messages'.",
    );
    demand(body.stream || !body.stream_options, "'stream_options' is only allowed when 'stream' is enabled.");
    checkPairing(messages);
    const tools = (body.tools ?? []).map((tool: Json) => ({ name: tool[tool.type].name }));
    const forcedTool = choice?.[choice.type]?.name;
    demand(
      !/^(function|custom)$/.test(choice?.type) || tools.some(({ name }: Json) => name === forcedTool),
      "Invalid value for 'tool_choice': no such function was specified in the 'tools' parameter.",
    );
    return {
      model,
      isStream: body.stream === true,
      tools,
      forcedTool,
      parts: messages.flatMap(partsOf),
      segments: implicitSegments([[body.tools], ...messages]),
      cacheRules: openaiCacheRules(model),
      render({ text = null, calls = [] }, usage) {
        const toolCalls = calls.map((call) => ({
          id: call.id ?? newId('call_'),
          type: 'function',
          function: { name: call.name, arguments: argumentsOf(call) },
        }));
        const message = {
          role: 'assistant',
          content: text,
          ...(calls.length > 0 && { tool_calls: toolCalls }),
        };
        const whole = {
          id: newId('chatcmpl-'),
          object: 'chat.completion',
          created: Math.floor(Date.now() / 1000),
          model,
          choices: [{ index: 0, message, finish_reason: calls.length ? 'tool_calls' : 'stop' }],
          usage: usageOf(usage),
        };
        return { whole, events: eventsOf(whole, body.stream_options?.include_usage) };
      },
    };
  },
};
