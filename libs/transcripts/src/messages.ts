import { isUtf8 } from 'node:buffer';
import { UserError } from '@jev/config/user-error';
import { isFromModel, type Block } from '@jev/conversation';
import type { Message } from '@jev/library';
import { checkMessages } from '@jev/library/check';
import { textOf } from '@jev/conversation/build';
import { patchJson } from './lines.ts';
import { ARRAY_IS_NO_SESSION, isSessionLine } from './session.ts';
import { list, parseFields, text } from './values.ts';

function add(message: Message, block: Block): void {
  const content = textOf(block);
  if (block.kind === 'prompt' || block.kind === 'prose') {
    message.text += message.text ? `\n${content}` : content;
  } else if (block.kind === 'call') {
    message.toolUses.push({
      tool_use_id: block.id,
      tool: block.name,
      input: parseFields(content) ?? { input: content },
    });
  } else if (block.kind === 'result') {
    const traits = { ...(block.isError && { isError: true }), ...(!block.isPlainText && { hasMedia: true }) };
    (message.toolResults ??= []).push({ tool_use_id: block.id, text: content, ...traits });
  }
}

/** One message for each reply, and one for all that lies between two replies. */
export function messagesOf(blocks: readonly Block[]): Message[] {
  const messages: Message[] = [];
  for (const block of blocks) {
    const role = isFromModel(block) ? 'assistant' : 'user';
    if (messages.at(-1)?.role !== role) messages.push({ role, text: '', toolUses: [] });
    add(messages.at(-1)!, block);
  }
  return messages;
}

export const isList = (content: Buffer): boolean =>
  content.toString('utf8', 0, 4096).trimStart().startsWith('[');

export function readMessages(content: Buffer, path: string): Message[] {
  if (!isUtf8(content)) throw new UserError(`${path} is not UTF-8; save it in that encoding`);
  let messages: unknown;
  try {
    messages = JSON.parse(content.toString());
  } catch (error) {
    throw new UserError(`${path} is not valid JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
  if (list(messages).some(isSessionLine)) throw new UserError(`${path} ${ARRAY_IS_NO_SESSION}`);
  for (const message of list(messages) as { role?: string }[])
    message.role &&= text(message.role)?.trim().toLowerCase();
  checkMessages(messages, `${path}: messages`);
  return messages;
}

export async function writeMessages(content: Buffer, stubs: ReadonlyMap<string, string>): Promise<Buffer> {
  const written = await patchJson(content, (messages, patch) => {
    for (const message of messages.items()) {
      for (const part of [...message.get('toolUses').items(), ...message.get('toolResults').items()]) {
        const stub = stubs.get(part.get('tool_use_id').string() ?? '');
        if (stub !== undefined && part.get('text').exists) patch.set(part, 'text', stub);
      }
    }
  });
  return written!;
}
