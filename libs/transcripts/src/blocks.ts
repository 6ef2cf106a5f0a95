import type { Block } from '@jev/conversation';
import { instruction, prompt, result } from '@jev/conversation/build';
import { list, text } from './values.ts';

/** An image costs about as much as this much text. */
const MEDIA_SIZE = 6000;

export const opaque = (from: 'client' | 'model', size = MEDIA_SIZE): Block => ({
  kind: 'opaque',
  from,
  size,
});

/** Clients write notes of their own as user text, wrapped in a tag or under this heading. */
const isClientNote = (said: string): boolean =>
  said.startsWith('# AGENTS.md instructions') ||
  (/^\s*<[a-z]+[-_][a-z_-]+>/.test(said) && said.trimEnd().endsWith('>'));

export const userText = (said: string): Block => (isClientNote(said) ? instruction(said) : prompt(said));

/** `content` is a string, or a list of parts whose text ones hold `text`. */
export function resultOf(id: string, content: unknown, isError: boolean): Block {
  if (typeof content === 'string') return result(id, content, isError);
  const parts = list(content).map((part) => text(part.text));
  const texts = parts.filter((part) => part !== undefined);
  const isPlainText = texts.length > 0 && texts.length === parts.length;
  const lines = texts.map((part, at) => (at === 0 || texts[at - 1]!.endsWith('\n') ? part : `\n${part}`));
  return Object.assign(result(id, lines.join(''), isError), { isPlainText });
}
