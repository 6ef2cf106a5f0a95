import type { WireFormat } from '@jev/conversation';
import type { Adapter } from './adapter.ts';
import type { Format } from './format.ts';
import { chat } from './formats/chat/index.ts';
import { gemini } from './formats/gemini/index.ts';
import { messages } from './formats/messages/index.ts';
import { responses } from './formats/responses/index.ts';
import { NotUnderstood } from './json/node.ts';
import { addInputTokens } from './reply/add-input-tokens.ts';
import { Reader } from './reply/reader.ts';
import { Request } from './request/request.ts';

function adapt(format: Format): Adapter {
  const { replies } = format;
  return {
    format: format.name,
    async read(body, envelope, previous) {
      try {
        return await Request.read(
          format,
          body,
          envelope,
          previous instanceof Request && previous.format === format ? previous : undefined,
        );
      } catch (error) {
        if (error instanceof NotUnderstood) return undefined;
        throw error;
      }
    },
    readReply: () => new Reader(replies),
    addInputTokens: (reply, tokens) => addInputTokens(replies, reply, tokens),
    isUnboundThinking: (errorBody) =>
      !!replies.unboundThinkingError && errorBody.includes(replies.unboundThinkingError),
  };
}

const ADAPTERS = {
  messages: adapt(messages),
  responses: adapt(responses),
  chat: adapt(chat),
  gemini: adapt(gemini),
};

export const adapterFor = (format: WireFormat): Adapter => ADAPTERS[format];
