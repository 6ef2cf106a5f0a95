import { contextTokens, type Usage } from '@jev/conversation';
import { openaiCacheRules, openaiErrorBody } from './openai.ts';
import type { Dialect, Json, Part, Reply, ToolCall } from './types.ts';
import {
  argumentsOf,
  demand,
  halves,
  implicitSegments,
  namedEvent,
  newId,
  seal,
  textOf,
  unseal,
} from './wire.ts';

/** Starts the id of a call that has a namespace, so that the loss of that namespace shows. */
const NAMESPACED_CALL = 'call_ns';

const isCall = (item: Json): boolean => item?.type === 'function_call' || item?.type === 'custom_tool_call';
const isOutput = (item: Json): boolean => /^(function|custom_tool)_call_output$/.test(item.type);

function checkPairing(input: Json[]): void {
  const open = new Map<string, string>();
  for (const item of input) {
    if (isCall(item)) {
      demand(
        item.namespace || !item.call_id.startsWith(NAMESPACED_CALL),
        `Missing namespace for call '${item.name}'.`,
      );
      open.set(item.call_id, `${item.type}_output`);
    } else if (isOutput(item)) {
      demand(
        open.get(item.call_id) === item.type,
        `No tool call found for ${item.type} with call_id ${item.call_id}.`,
      );
      open.delete(item.call_id);
    }
  }
  demand(!open.size, `No tool output found for function call ${[...open.keys()]}.`);
}

function checkReasoning(input: Json[]): void {
  for (const [i, item] of input.entries()) {
    if (item.type !== 'reasoning') continue;
    demand(unseal(item.encrypted_content), `The encrypted content for item ${i} could not be verified.`);
    const next = input[i + 1];
    demand(
      next?.role === 'assistant' || /(_call|^reasoning)$/.test(next?.type),
      `Item ${i} of type 'reasoning' was provided without its required following item.`,
    );
  }
}

function checkForcing({ tool_choice: choice, tools }: Json): void {
  for (const { type, name } of choice?.tools ?? (choice?.name ? [choice] : []))
    demand(
      tools?.some((tool: Json) => tool.type === type && tool.name === name && !tool.defer_loading),
      `Tool choice '${type}' not found in 'tools' parameter.`,
    );
  demand(!choice?.function, "Missing required parameter: 'tool_choice.name'.");
}

function partOf(item: Json): Part {
  if (isCall(item))
    return { kind: 'call', id: item.call_id, name: item.name, text: item.arguments ?? item.input };
  if (isOutput(item)) return { kind: 'result', id: item.call_id, text: textOf(item.output) };
  if (item.content && item.role) {
    const expected = item.role === 'assistant' ? /^(output_text|refusal)$/ : /^input_/;
    for (const { type } of Array.isArray(item.content) ? item.content : [])
      demand(expected.test(type), `Invalid value: '${type}' in a message of role '${item.role}'.`);
    return { kind: item.role === 'developer' ? 'system' : item.role, text: textOf(item.content) };
  }
  return { kind: item.type === 'reasoning' ? 'thinking' : 'other', text: '' };
}

const toolsIn = (tools: Json[] | undefined, namespace?: string): { name: string; namespace?: string }[] =>
  (tools ?? []).flatMap((tool) =>
    tool.type === 'namespace'
      ? toolsIn(tool.tools, tool.name)
      : [{ name: tool.name ?? tool.type, namespace }],
  );

function callItem(call: ToolCall): Json {
  const { name, namespace, id = newId(namespace ? NAMESPACED_CALL : 'call_') } = call;
  const kind =
    typeof call.input === 'string'
      ? { type: 'custom_tool_call', id: newId('ctc_'), input: call.input }
      : { type: 'function_call', id: newId('fc_'), arguments: argumentsOf(call) };
  return { ...kind, call_id: id, name, namespace, status: 'completed' };
}

function outputOf({ text, calls = [], thinking }: Reply, body: Json): Json[] {
  const reasons = thinking !== false && body.include?.includes('reasoning.encrypted_content');
  const content = [{ type: 'output_text', text, annotations: [] }];
  return [
    ...(reasons
      ? [{ type: 'reasoning', id: newId('rs_'), summary: [], encrypted_content: seal([newId('')]) }]
      : []),
    ...(text
      ? [{ type: 'message', id: newId('msg_'), role: 'assistant', status: 'completed', content }]
      : []),
    ...calls.map(callItem),
  ];
}

const usageOf = (usage: Usage) => ({
  input_tokens: contextTokens(usage),
  input_tokens_details: {
    cached_tokens: usage.cacheRead,
    cache_write_tokens: usage.cacheWrite + usage.cacheWriteLong,
    cache_write_tokens_details: { ttl_30m_tokens: usage.cacheWrite, ttl_12h_tokens: usage.cacheWriteLong },
  },
  output_tokens: usage.output,
  output_tokens_details: { reasoning_tokens: 0 },
  total_tokens: contextTokens(usage) + usage.output,
});

function itemEvents(item: Json, output_index: number): Json[] {
  const at = { output_index, item_id: item.id, content_index: 0 };
  const added = (start: Json) => ({
    type: 'response.output_item.added',
    output_index,
    item: { ...item, ...start },
  });
  const deltas = (type: string, text: string) => halves(text).map((delta) => ({ type, ...at, delta }));
  const done = { type: 'response.output_item.done', output_index, item };
  if (item.type === 'function_call')
    return [
      added({ arguments: '' }),
      ...deltas('response.function_call_arguments.delta', item.arguments),
      done,
    ];
  if (item.type !== 'message') return [added({}), done];
  const part = { type: 'response.content_part.added', ...at, part: { ...item.content[0], text: '' } };
  return [added({ content: [] }), part, ...deltas('response.output_text.delta', textOf(item.content)), done];
}

const eventsOf = (response: Json): string[] =>
  [
    { type: 'response.created', response: { ...response, status: 'in_progress', output: [], usage: null } },
    ...response.output.flatMap(itemEvents),
    { type: 'response.completed', response },
  ].map((event, sequence_number) => namedEvent({ ...event, sequence_number }));

export const responses: Dialect = {
  format: 'responses',
  path: /\/responses$/,
  errorBody: openaiErrorBody,

  accept({ body }) {
    const { model, instructions } = body;
    const input: Json[] =
      typeof body.input === 'string' ? [{ role: 'user', content: body.input }] : body.input;
    demand(
      typeof model === 'string' && Array.isArray(input),
      "Missing required parameter: 'model' or 'input'.",
    );
    if (!body.previous_response_id && !body.conversation) checkPairing(input);
    checkReasoning(input);
    checkForcing(body);
    const items = instructions ? [{ role: 'developer', content: instructions }, ...input] : input;
    const declared = [body, ...input.filter((item) => item.type === 'additional_tools')];
    return {
      model,
      isStream: body.stream === true,
      tools: declared.flatMap(({ tools }) => toolsIn(tools)),
      forcedTool: body.tool_choice?.name,
      parts: items.map(partOf),
      segments: implicitSegments([[body.tools, body.reasoning?.effort], ...items]),
      cacheRules: openaiCacheRules(model),
      render(reply, usage) {
        const whole = {
          id: newId('resp_'),
          object: 'response',
          created_at: Math.floor(Date.now() / 1000),
          model,
          status: 'completed',
          output: outputOf(reply, body),
          usage: usageOf(usage),
        };
        return { whole, events: eventsOf(whole) };
      },
    };
  },
};
