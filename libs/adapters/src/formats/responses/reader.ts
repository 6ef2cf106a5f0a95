import { digest, type Tool } from '@jev/conversation';
import type { Entry, RequestReader, RequestView } from '../../format.ts';
import type { Json } from '../../json/json.ts';
import { NotUnderstood } from '../../json/node.ts';
import { block, instruction, opaque, result, speech, speeches, thinking } from '../../request/blocks.ts';
import { isErrand } from '../../request/purpose.ts';
import { tool } from '../../request/tools.ts';
import { endsOnInput, SPEAKERS, toolChoiceOf, withBreakpoints } from '../openai.ts';

const TOOL_TYPES = new Map<unknown, Tool['type']>([
  ['function', 'function'],
  ['custom', 'freeform'],
]);
const SERVER_HISTORY_FIELDS = ['previous_response_id', 'conversation', 'context_management'];

function readTools(value: Json, traits: Partial<Tool> = {}): Tool[] {
  const type = value.get('type').string();
  if (type !== 'namespace')
    return [tool(value, 'parameters', { ...traits, type: TOOL_TYPES.get(type) ?? 'hosted' })];
  const namespace = value.get('name').requireString();
  return value
    .get('tools')
    .items()
    .flatMap((each) => readTools(each, { ...traits, namespace }));
}

function readCall(item: Json, input: Json): Entry {
  const [id, name] = [item.get('call_id').requireString(), item.get('name').requireString()];
  return {
    blocks: [block({ kind: 'call', id, name, namespace: item.get('namespace').string() }, item, [input])],
  };
}

function readEntry(item: Json): Entry {
  if (item.isString) return { blocks: [speech('user', item, item)] };
  const type = item.get('type').string() ?? 'message';
  switch (type) {
    case 'message': {
      const speaker = SPEAKERS.get(item.get('role').string());
      if (!speaker) throw new NotUnderstood('Not a message');
      return { blocks: withBreakpoints(speeches(speaker, item.get('content')), item.get('content')) };
    }
    case 'additional_tools': {
      // The tool choice can name only top-level tools.
      const tools = item
        .get('tools')
        .items()
        .flatMap((each) => readTools(each, { isForceable: false }));
      return { blocks: [instruction(item)], tools };
    }
    case 'reasoning': {
      const signature = item.get('encrypted_content');
      return { blocks: [signature.isString ? thinking(item, signature) : opaque(item, 'model')] };
    }
    case 'function_call':
      return readCall(item, item.get('arguments'));
    case 'custom_tool_call':
      return readCall(item, item.get('input'));
    case 'function_call_output':
    case 'custom_tool_call_output': {
      const output = item.get('output');
      return {
        blocks: withBreakpoints([result(item, item.get('call_id').requireString(), output, false)], output),
      };
    }
    case 'compaction':
      return {
        blocks: [
          block(
            { kind: 'opaque', from: 'client', mark: digest(item.get('encrypted_content').text()) },
            item,
            [],
            item.size,
          ),
        ],
      };
    case 'item_reference':
      return { blocks: [opaque(item, 'client')], hides: 'history' };
    case 'agent_message':
      return { blocks: [opaque(item, 'client')], hides: 'task' };
    default:
      return { blocks: [opaque(item, type.endsWith('_call') ? 'model' : 'client')] };
  }
}

function isSide(request: RequestView): boolean {
  const { document, envelope } = request;
  const kind = /"request_kind":\s*"(\w+)"/.exec(String(envelope.headers['x-codex-turn-metadata']))?.[1];
  return (
    (kind ?? 'turn') !== 'turn' ||
    /\/responses\/(compact|input_tokens)/.test(envelope.path) ||
    document.field('input').item(-1).get('type').string() === 'compaction_trigger' ||
    isErrand(request)
  );
}

export const reader: RequestReader = {
  historyField: 'input',
  preambleFields: {
    tools: (value) => ({ blocks: [instruction(value)], tools: readTools(value) }),
    instructions: (value) => ({ blocks: [instruction(value)] }),
  },
  readEntry,
  readTraits(request) {
    const { document } = request;
    const reasoning = document.field('reasoning');
    return {
      model: document.field('model').requireString(),
      purpose: isSide(request) ? 'side' : 'turn',
      hasHiddenHistory:
        SERVER_HISTORY_FIELDS.some((field) => document.field(field).exists) ||
        document.field('truncation').string() === 'auto',
      toolChoice: toolChoiceOf(request),
      isThinking: reasoning.exists && reasoning.get('effort').string() !== 'none',
      acceptsHint: document.field('input').isArray && endsOnInput(request),
    };
  },
};
