import type { Block, Conversation } from '@jev/conversation';
import { clip, excerpt } from '@jev/jev-client/mask';
import { isPlainName } from './roster.ts';
import type { State } from './route-job.ts';
import { blocksOf, turnStart } from './user-turn.ts';

const REQUEST_SIZE = 1500;
const EARLIER_REQUEST_SIZE = 300;
const LINE_SIZE = 700;
const MOST_BLOCKS = 24;

function describe(block: Block, conversation: Conversation): string {
  const text = (head: number, tail = 0) => excerpt(conversation.textOf(block), head, tail);
  switch (block.kind) {
    case 'prompt':
      return text(1000, 400);
    case 'prose': {
      const said = text(120, 240).trim();
      return said && `Agent said: ${said}`;
    }
    case 'call':
      return `Agent called ${isPlainName(block.name) ? block.name : 'a tool'}: ${text(240)}`;
    case 'result':
      // A failure's cause is usually at the end.
      return `${block.isError ? 'Failed' : 'Result'}: ${text(200, 340)}`;
    default:
      return '';
  }
}

const lines = new WeakMap<Block, string>();

function lineOf(block: Block, conversation: Conversation): string {
  let line = lines.get(block);
  if (line === undefined) {
    line = clip(describe(block, conversation), block.kind === 'prompt' ? REQUEST_SIZE : LINE_SIZE);
    lines.set(block, line);
  }
  return line;
}

/** Of several prompts in one step the last is the user's own; clients put context before it. */
export const promptAt = (conversation: Conversation, step: number): Block | undefined =>
  step < 0 ? undefined : blocksOf(conversation, step).findLast((block) => block.kind === 'prompt');

function recentLines(conversation: Conversation, size: number): string[] {
  const recent: string[] = [];
  let left = size;
  for (const block of conversation.blocks.slice(-MOST_BLOCKS).reverse()) {
    const line = block.kind === 'prompt' ? '' : lineOf(block, conversation);
    if (!line) continue;
    left -= JSON.stringify(line).length + 1;
    if (left < 0) break;
    recent.unshift(line);
  }
  return recent;
}

/** Jev does worse with text that does not bear on the question, so it gets no system prompt. */
export function stateOf(conversation: Conversation, recentSize: number): State {
  const start = turnStart(conversation);
  const [request, earlier] = [start, turnStart(conversation, start - 1)].map((step) => {
    const prompt = promptAt(conversation, step);
    return prompt && lineOf(prompt, conversation);
  });
  return {
    earlier_request: earlier && clip(earlier, EARLIER_REQUEST_SIZE),
    request: request ?? '',
    recent: recentLines(conversation, recentSize),
  };
}
