import type { Entry, RequestReader } from '../../format.ts';
import type { Json } from '../../json/json.ts';
import { NotUnderstood } from '../../json/node.ts';
import { block, instruction, result, speeches, type SourcedBlock } from '../../request/blocks.ts';
import { isErrand } from '../../request/purpose.ts';
import { tool } from '../../request/tools.ts';
import { endsOnInput, SPEAKERS, toolChoiceOf, withBreakpoints } from '../openai.ts';

function readCall(value: Json): SourcedBlock {
  const isFreeform = value.get('custom').exists;
  const call = value.get(isFreeform ? 'custom' : 'function');
  const [id, name] = [value.get('id').requireString(), call.get('name').requireString()];
  return block({ kind: 'call', id, name }, value, [call.get(isFreeform ? 'input' : 'arguments')]);
}

function readEntry(message: Json): Entry {
  const [role, content] = [message.get('role').string(), message.get('content')];
  if (role === 'tool') {
    return {
      blocks: withBreakpoints(
        [result(message, message.get('tool_call_id').requireString(), content, false)],
        content,
      ),
    };
  }
  const speaker = SPEAKERS.get(role);
  if (!speaker) throw new NotUnderstood('Not a message');
  return {
    blocks: [
      ...withBreakpoints(speeches(speaker, content), content),
      ...message.get('tool_calls').items().map(readCall),
    ],
  };
}

function readTool(value: Json): Entry {
  const declared = value.get('function').exists
    ? tool(value.get('function'), 'parameters')
    : value.get('custom').exists
      ? tool(value.get('custom'), 'format', { type: 'freeform' })
      : tool(value, 'parameters', { type: 'hosted' });
  return { blocks: [instruction(value)], tools: [declared] };
}

export const reader: RequestReader = {
  historyField: 'messages',
  preambleFields: { tools: readTool },
  readEntry,
  readTraits: (request) => ({
    model: request.document.field('model').requireString(),
    purpose: isErrand(request) ? 'side' : 'turn',
    hasHiddenHistory: false,
    toolChoice: toolChoiceOf(request),
    isThinking: (request.document.field('reasoning_effort').string() ?? 'none') !== 'none',
    acceptsHint: request.document.field('messages').isArray && endsOnInput(request),
  }),
};
