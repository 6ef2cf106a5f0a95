import type { Replies } from '../../format.ts';
import { collect, newId, streamedReply, wholeReply } from '../../reply/values.ts';
import { usageOf, type InputDetails } from '../openai.ts';

interface Message {
  content?: string | null;
  tool_calls?: { id?: string }[] | null;
}

interface Chunk {
  choices?: { delta?: Message; message?: Message }[];
  usage?: { prompt_tokens?: number; prompt_tokens_details?: InputDetails; completion_tokens?: number } | null;
  error?: { type?: string };
}

export const replies: Replies = {
  note({ choices, usage, error }: Chunk, notes) {
    if (usage)
      notes.usage = usageOf(usage.prompt_tokens, usage.prompt_tokens_details, usage.completion_tokens);
    if (error) notes.error = String(error.type);
    const { content, tool_calls } = choices?.[0]?.delta ?? choices?.[0]?.message ?? {};
    notes.prose += content ?? '';
    for (const { id } of tool_calls ?? []) collect(notes.calls, id);
  },

  inputCounts: (chunk) => ['prompt_tokens', 'total_tokens'].map((key) => chunk.get('usage').get(key)),

  writeCall({ document }, model, name, input) {
    const call = {
      id: newId('call'),
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    };
    const head = { id: newId('chatcmpl'), created: Math.floor(Date.now() / 1000), model };
    const usage = { prompt_tokens: 0, completion_tokens: 0, total_tokens: 0 };
    const choice = { index: 0, finish_reason: 'tool_calls' };
    if (!document.field('stream').is('true')) {
      const message = { role: 'assistant', content: null, tool_calls: [call] };
      return wholeReply({ ...head, object: 'chat.completion', choices: [{ ...choice, message }], usage });
    }
    const delta = { role: 'assistant', tool_calls: [{ index: 0, ...call }] };
    return streamedReply(
      [{ ...head, object: 'chat.completion.chunk', choices: [{ ...choice, delta }], usage }],
      'data: [DONE]\n\n',
    );
  },
};
