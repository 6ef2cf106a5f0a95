import type { Replies, ReplyNotes } from '../../format.ts';
import { collect, newId, streamedReply, wholeReply } from '../../reply/values.ts';
import { usageOf, type InputDetails } from '../openai.ts';

interface Item {
  type?: string;
  call_id?: string;
  encrypted_content?: string;
  content?: { text?: string }[];
}

interface WireUsage {
  input_tokens?: number;
  input_tokens_details?: InputDetails;
  output_tokens?: number;
}

interface Event {
  type?: string;
  code?: string;
  item?: Item;
  response?: Event;
  output?: Item[];
  usage?: WireUsage | null;
  error?: { code?: string } | null;
}

export const responsesUsage = (wire: WireUsage) =>
  usageOf(wire.input_tokens, wire.input_tokens_details, wire.output_tokens);

function noteItem({ type, call_id, encrypted_content, content }: Item, notes: ReplyNotes): void {
  if (type === 'reasoning') collect(notes.signatures, encrypted_content);
  else if (type === 'function_call' || type === 'custom_tool_call') collect(notes.calls, call_id);
  else if (type === 'message') notes.prose += content?.map((part) => part.text ?? '').join('') ?? '';
}

export const replies: Replies = {
  // The first two repeat the request's tools and instructions; each item comes whole when it is done.
  ignoredEvents: new Set(['response.created', 'response.in_progress', 'response.output_text.delta']),

  note(event: Event, notes) {
    const { usage, output, error } = event.response ?? event;
    if (usage) notes.usage = responsesUsage(usage);
    if (error || event.type === 'error') notes.error = String(error?.code ?? event.code);
    if (event.type === 'response.output_item.done') noteItem(event.item ?? {}, notes);
    if (event.type === 'response.completed') notes.hasEnded = true;
    if (output?.length) notes.prose = '';
    for (const item of output ?? []) noteItem(item, notes);
  },

  inputCounts: (event) =>
    [event, event.get('response')].flatMap((holder) =>
      ['input_tokens', 'total_tokens'].map((key) => holder.get('usage').get(key)),
    ),

  writeCall({ document }, model, name, input) {
    const text = JSON.stringify(input);
    const item = {
      type: 'function_call',
      id: newId('fc'),
      status: 'completed',
      call_id: newId('call'),
      name,
      arguments: text,
    };
    const usage = { input_tokens: 0, output_tokens: 0, total_tokens: 0 };
    const started = {
      id: newId('resp'),
      object: 'response',
      created_at: Math.floor(Date.now() / 1000),
      model,
    };
    const response = { ...started, status: 'completed', output: [item], usage };
    if (!document.field('stream').is('true')) return wholeReply(response);
    const events = [
      { type: 'response.created', response: { ...started, status: 'in_progress', output: [] } },
      {
        type: 'response.output_item.added',
        output_index: 0,
        item: { ...item, status: 'in_progress', arguments: '' },
      },
      { type: 'response.output_item.done', output_index: 0, item },
      { type: 'response.completed', response },
    ];
    return streamedReply(events.map((event, sequence_number) => ({ ...event, sequence_number })));
  },
};
