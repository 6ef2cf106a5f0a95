import type { Block, Conversation } from '@jev/conversation';
import { call, conversationOf, prompt, result } from '@jev/conversation/build';

/** Build output, of about `bytes`, that names nothing. */
export const log = (label: string | number, bytes = 4000): string =>
  Array.from(
    { length: Math.ceil(bytes / 200) },
    (_, line) => `step ${label}: unit ${line} ${'is fine, '.repeat(20)}`,
  ).join('\n');

/** Source code with this many names of its own. */
export const source = (stem: string, names = 60): string =>
  Array.from(
    { length: names },
    (_, i) => `export const ${stem}Handler${i} = () => run(${i}, "and more");`,
  ).join('\n');

export const ran = (
  id: string,
  text: string,
  tool = 'Bash',
  input: object = { command: `make ${id}` },
): Block[] => [call(id, tool, JSON.stringify(input)), result(id, text)];

export const historyOf = (...blocks: (Block | Block[])[]): Conversation =>
  conversationOf([prompt('Fix the build'), ...blocks.flat()], {
    format: 'messages',
    model: 'claude-opus-5-6',
  });
