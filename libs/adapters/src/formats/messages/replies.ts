import { NO_USAGE, type Usage } from '@jev/conversation';
import type { Replies, ReplyNotes } from '../../format.ts';
import { collect, count, newId, streamedReply, wholeReply } from '../../reply/values.ts';

interface WireUsage {
  input_tokens?: number | null;
  output_tokens?: number | null;
  cache_read_input_tokens?: number | null;
  cache_creation_input_tokens?: number | null;
  cache_creation?: { ephemeral_1h_input_tokens?: number } | null;
  iterations?: WireUsage[] | null;
}

interface Content {
  type?: string;
  id?: string;
  text?: string;
  signature?: string;
  data?: string;
}

interface Event {
  type?: string;
  usage?: WireUsage;
  message?: Event;
  content?: Content[];
  content_block?: Content;
  delta?: Content;
  error?: { type?: string };
}

/** Streamed counts are cumulative, and later events leave out or null the ones that stand. */
function overwrite(before: Usage, wire: WireUsage): Usage {
  const written = count(wire.cache_creation_input_tokens ?? before.cacheWrite + before.cacheWriteLong);
  const cacheWriteLong = Math.min(
    written,
    count(wire.cache_creation?.ephemeral_1h_input_tokens ?? before.cacheWriteLong),
  );
  return {
    input: count(wire.input_tokens ?? before.input),
    cacheRead: count(wire.cache_read_input_tokens ?? before.cacheRead),
    cacheWrite: written - cacheWriteLong,
    cacheWriteLong,
    output: count(wire.output_tokens ?? before.output),
  };
}

/** With server-side compaction the top-level counts leave out the pass that wrote the summary. */
function sumIterations(iterations: WireUsage[]): Usage {
  const total = { ...NO_USAGE };
  for (const usage of iterations.map((each) => overwrite(NO_USAGE, each))) {
    for (const kind of Object.keys(total) as (keyof Usage)[]) total[kind] += usage[kind];
  }
  return total;
}

export const messagesUsage = (wire: WireUsage, before: Usage = NO_USAGE): Usage =>
  wire.iterations?.length ? sumIterations(wire.iterations) : overwrite(before, wire);

function noteContent({ type, id, text, signature, data }: Content, notes: ReplyNotes): void {
  if (type === 'text' || type === 'text_delta') notes.prose += text ?? '';
  else if (type === 'tool_use') collect(notes.calls, id);
  else if (type === 'thinking') collect(notes.signatures, signature ?? '');
  else if (type === 'redacted_thinking') collect(notes.signatures, data);
  else if (type === 'signature_delta') notes.signatures.push(`${notes.signatures.pop() ?? ''}${signature}`);
}

export const replies: Replies = {
  note(event: Event, notes) {
    const { usage, content } = event.message ?? event;
    if (usage) notes.usage = messagesUsage(usage, notes.usage);
    for (const part of content ?? [event.content_block ?? event.delta ?? {}]) noteContent(part, notes);
    if (event.type === 'message_stop') notes.hasEnded = true;
    if (event.type === 'error') notes.error = String(event.error?.type);
  },

  inputCounts: (event) =>
    [event, event.get('message')].map((holder) => holder.get('usage').get('input_tokens')),

  writeCall({ document }, model, name, input) {
    const call = { type: 'tool_use', id: newId('toolu'), name, input };
    const usage = { input_tokens: 0, output_tokens: 0 };
    const message = {
      id: newId('msg'),
      type: 'message',
      role: 'assistant',
      model,
      stop_sequence: null,
      usage,
    };
    if (!document.field('stream').is('true'))
      return wholeReply({ ...message, content: [call], stop_reason: 'tool_use' });
    return streamedReply([
      { type: 'message_start', message: { ...message, content: [], stop_reason: null } },
      { type: 'content_block_start', index: 0, content_block: { ...call, input: {} } },
      {
        type: 'content_block_delta',
        index: 0,
        delta: { type: 'input_json_delta', partial_json: JSON.stringify(input) },
      },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: 'tool_use', stop_sequence: null }, usage },
      { type: 'message_stop' },
    ]);
  },

  unboundThinkingError: 'The block is bound to a different conversation',
};
