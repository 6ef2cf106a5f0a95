import { NO_USAGE } from '@jev/conversation';
import type { Replies } from '../../format.ts';
import { collect, count, streamedReply, wholeReply } from '../../reply/values.ts';
import { callMark } from './calls.ts';

interface Part {
  text?: string;
  thought?: boolean;
  thoughtSignature?: string;
  functionCall?: { name?: string; args?: unknown };
}

interface Chunk {
  candidates?: { content?: { parts?: Part[] } }[];
  usageMetadata?: Record<
    `${'prompt' | 'cachedContent' | 'candidates' | 'thoughts'}TokenCount`,
    number | undefined
  >;
  error?: { status?: string };
}

export const replies: Replies = {
  note({ candidates, usageMetadata: usage, error }: Chunk, notes) {
    if (usage?.promptTokenCount) {
      const cacheRead = count(usage.cachedContentTokenCount);
      const output = count(usage.candidatesTokenCount) + count(usage.thoughtsTokenCount);
      notes.usage = { ...NO_USAGE, input: count(usage.promptTokenCount - cacheRead), cacheRead, output };
    }
    if (error) notes.error = String(error.status);
    for (const { text, thought, thoughtSignature, functionCall } of candidates?.[0]?.content?.parts ?? []) {
      collect(notes.signatures, thoughtSignature);
      if (functionCall) notes.calls.push(callMark(functionCall.name, functionCall.args));
      else if (!thought) notes.prose += text ?? '';
    }
  },

  inputCounts: (chunk) =>
    ['promptTokenCount', 'totalTokenCount'].map((key) => chunk.get('usageMetadata').get(key)),

  writeCall({ envelope: { path } }, modelVersion, name, args) {
    const content = { role: 'model', parts: [{ functionCall: { name, args } }] };
    const reply = { candidates: [{ index: 0, content, finishReason: 'STOP' }], modelVersion };
    if (!path.includes(':streamGenerateContent')) return wholeReply(reply);
    return path.includes('alt=sse') ? streamedReply([reply]) : wholeReply([reply]);
  },
};
