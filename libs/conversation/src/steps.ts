import type { Block, ReplyIdentity, Step } from './conversation.ts';
import { digest } from './digest.ts';

type TextOf = (block: Block) => string;

export const isFromModel = (block: Block): boolean =>
  block.kind === 'prose' ||
  block.kind === 'thinking' ||
  block.kind === 'call' ||
  (block.kind === 'opaque' && block.from === 'model');

/** Clients trim replies and regroup their blocks, so white space is no part of the mark. */
export const proseMark = (prose: string): string => digest(prose.replace(/\s+/g, ''));

/** Leaves out what clients change later: instructions, thinking and the bodies of results. */
function anchorPart(block: Block, textOf: TextOf): string {
  if (block.kind === 'prompt' || block.kind === 'prose') return `\0${block.kind}\0${textOf(block)}`;
  if (block.kind === 'call' || block.kind === 'result') return `\0${block.kind}\0${block.id}`;
  return '';
}

function identify(reply: readonly Block[], textOf: TextOf): ReplyIdentity {
  const thinking = reply.find((block) => block.kind === 'thinking');
  if (thinking) return { mark: thinking.mark, isSigned: true };
  const call = reply.find((block) => block.kind === 'call');
  return { mark: call?.id ?? proseMark(reply.map(textOf).join('')), isSigned: false };
}

/** Cuts a history into requests. `known` holds leading steps whose blocks and replies are unchanged. */
export function stepsOf(blocks: readonly Block[], textOf: TextOf, known: readonly Step[] = []): Step[] {
  const steps = [...known];
  const runEnd = (from: number, fromModel: boolean): number => {
    let end = from;
    while (end < blocks.length && isFromModel(blocks[end]!) === fromModel) end++;
    return end;
  };
  for (;;) {
    const previous = steps.at(-1);
    const end = runEnd(previous ? runEnd(previous.end, true) : 0, false);
    const added = blocks.slice(previous?.end ?? 0, end);
    const step = {
      end,
      anchor: digest((previous?.anchor ?? '') + added.map((block) => anchorPart(block, textOf)).join('')),
      hasPrompt: added.some((block) => block.kind === 'prompt'),
      hasResults: added.some((block) => block.kind === 'result'),
    };
    if (end === blocks.length) return [...steps, step];
    steps.push({ ...step, reply: identify(blocks.slice(end, runEnd(end, true)), textOf) });
  }
}
