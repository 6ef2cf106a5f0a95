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
  if (block.kind === 'call') return `\0call\0${block.mark ?? block.id}`;
  if (block.kind === 'opaque') return block.mark ?? '';
  return block.kind === 'result' ? `\0result\0${block.id}` : '';
}

function identify(reply: readonly Block[], textOf: TextOf): ReplyIdentity {
  const thinking = reply.find((block) => block.kind === 'thinking');
  if (thinking) return { mark: thinking.mark, isSigned: true };
  const call = reply.find((block) => block.kind === 'call');
  return { mark: call?.mark ?? call?.id ?? proseMark(reply.map(textOf).join('')), isSigned: false };
}

function runEnd(blocks: readonly Block[], from: number, fromModel: boolean): number {
  let end = from;
  while (end < blocks.length && isFromModel(blocks[end]!) === fromModel) end++;
  return end;
}

/** The request that follows `previous` in a history. The last one has no reply. */
export function nextStep(blocks: readonly Block[], textOf: TextOf, previous?: Step): Step {
  const end = runEnd(blocks, previous ? runEnd(blocks, previous.end, true) : 0, false);
  const added = blocks.slice(previous?.end ?? 0, end);
  const reply = blocks.slice(end, runEnd(blocks, end, true));
  return {
    end,
    anchor: digest((previous?.anchor ?? '') + added.map((block) => anchorPart(block, textOf)).join('')),
    hasPrompt: added.some((block) => block.kind === 'prompt'),
    hasResults: added.some((block) => block.kind === 'result'),
    reply: reply.length ? identify(reply, textOf) : undefined,
  };
}

/** Cuts a history into requests. `known` holds leading steps whose blocks and replies are unchanged. */
export function stepsOf(blocks: readonly Block[], textOf: TextOf, known: readonly Step[] = []): Step[] {
  const steps = [...known];
  do steps.push(nextStep(blocks, textOf, steps.at(-1)));
  while (steps.at(-1)!.reply);
  return steps;
}
