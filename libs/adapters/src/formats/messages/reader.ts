import { isFromModel, type CacheLifetime } from '@jev/conversation';
import type { Entry, RequestReader, RequestView } from '../../format.ts';
import type { Json } from '../../json/json.ts';
import { NotUnderstood } from '../../json/node.ts';
import {
  block,
  instruction,
  result,
  SOURCE,
  speech,
  thinking,
  type SourcedBlock,
  type Speaker,
} from '../../request/blocks.ts';
import { isErrand } from '../../request/purpose.ts';
import { tool } from '../../request/tools.ts';

const SPEAKERS = new Map<unknown, Speaker>([
  ['user', 'user'],
  ['assistant', 'model'],
  ['system', 'system'],
]);

function lifetimeOf(marker: Json): CacheLifetime | undefined {
  if (!marker.exists) return undefined;
  return marker.get('ttl').string() === '1h' ? 'long' : 'short';
}

function withBreakpoint(made: SourcedBlock, value: Json): SourcedBlock {
  for (const holder of [...value.get('content').items(), value]) {
    const lifetime = lifetimeOf(holder.get('cache_control'));
    if (lifetime) made[SOURCE].breakpoint = { lifetime, holder: holder.node };
  }
  return made;
}

function readBlock(speaker: Speaker, value: Json): SourcedBlock {
  if (value.isString) return speech(speaker, value, value);
  switch (value.get('type').requireString()) {
    case 'thinking':
      return thinking(value, value.get('signature'));
    case 'redacted_thinking':
      return thinking(value, value.get('data'));
    case 'tool_use': {
      const [id, name] = [value.get('id').requireString(), value.get('name').requireString()];
      return block({ kind: 'call', id, name }, value, [value.get('input')]);
    }
    case 'tool_result': {
      const isError = value.get('is_error').is('true');
      return result(value, value.get('tool_use_id').requireString(), value.get('content'), isError);
    }
    default:
      return speech(speaker, value, value.get('text'));
  }
}

function readEntry(message: Json): Entry {
  const speaker = SPEAKERS.get(message.get('role').string());
  const content = message.get('content');
  if (!speaker || !(content.isString || content.isArray)) throw new NotUnderstood('Not a message');
  const parts = content.isString ? [content] : content.items();
  return {
    blocks: parts.map((part) => withBreakpoint(readBlock(speaker, part), part)),
    hides: parts.some((part) => part.get('type').string() === 'compaction') ? 'history' : undefined,
  };
}

function readTool(value: Json): Entry {
  const isHosted = (value.get('type').string() ?? 'custom') !== 'custom';
  const declared = tool(value, 'input_schema', { type: isHosted ? 'hosted' : 'function' });
  // A deferred tool is not part of the prompt until the model asks for it.
  const made = declared.isDeferred ? block({ kind: 'instruction' }, value, []) : instruction(value);
  return { blocks: [withBreakpoint(made, value)], tools: [declared] };
}

/** The user's message among those that end before block `end`. System messages may follow it. */
export function lastUserMessage({ document, blocks }: RequestView, end: number): Json | undefined {
  const history = document.field('messages');
  for (let index = end - 1; index >= 0 && !isFromModel(blocks[index]!); index--) {
    const message = history.item(blocks[index]![SOURCE].entry);
    if (message.get('role').is('"user"')) return message;
  }
  return undefined;
}

/** While a server tool is still running, the next message may hold nothing but results. */
function hasOpenServerCall({ document, blocks }: RequestView): boolean {
  const reply = blocks.findLast(isFromModel);
  const parts = reply ? document.field('messages').item(reply[SOURCE].entry).get('content').items() : [];
  const answered = new Set(parts.map((part) => part.get('tool_use_id').string()));
  return parts.some(
    (part) => part.get('type').string()?.endsWith('_tool_use') && !answered.has(part.get('id').string()),
  );
}

/** Clearing thinking is harmless, and Claude Code always asks for it; other edits hide what is sent. */
const editsContext = (edits: Json): boolean =>
  edits.items().some((edit) => !edit.get('type').string()?.startsWith('clear_thinking'));

export const reader: RequestReader = {
  historyField: 'messages',
  preambleFields: {
    tools: readTool,
    system: (value) => ({
      blocks: [withBreakpoint(instruction(value, value.isString ? value : value.get('text')), value)],
    }),
  },
  readEntry,
  readTraits(request) {
    const { document, envelope, blocks } = request;
    const isProbe = ['0', '1'].includes(document.field('max_tokens').source());
    const isSide = envelope.path.includes('/count_tokens') || isProbe || isErrand(request);
    const isTitle =
      !document.field('tools').item(0).exists && document.field('output_config').get('format').exists;
    return {
      model: document.field('model').requireString(),
      purpose: isSide || isTitle ? 'side' : 'turn',
      hasHiddenHistory:
        document.field('thread').exists || editsContext(document.field('context_management').get('edits')),
      toolChoice:
        (document.field('tool_choice').get('type').string() ?? 'auto') === 'auto' ? 'auto' : 'decided',
      isThinking: (document.field('thinking').get('type').string() ?? 'disabled') !== 'disabled',
      acceptsHint: lastUserMessage(request, blocks.length) !== undefined && !hasOpenServerCall(request),
      automaticBreakpoint: lifetimeOf(document.field('cache_control')),
    };
  },
};
