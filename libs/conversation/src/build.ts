import type { Block, Conversation } from './conversation.ts';
import { digest } from './digest.ts';
import { stepsOf } from './steps.ts';

const texts = new WeakMap<Block, string>();

/** The text of a block that was made here. */
export const textOf = (block: Block): string => texts.get(block) ?? '';

function withText<Made extends Block>(block: Omit<Made, 'size'>, text: string): Made {
  const made = { ...block, size: text.length } as Made;
  texts.set(made, text);
  return made;
}

type Of<Kind> = Extract<Block, { kind: Kind }>;

export const instruction = (text: string) => withText<Of<'instruction'>>({ kind: 'instruction' }, text);
export const prompt = (text: string) => withText<Of<'prompt'>>({ kind: 'prompt' }, text);
export const prose = (text: string) => withText<Of<'prose'>>({ kind: 'prose' }, text);
export const thinking = (signature: string): Of<'thinking'> => ({
  kind: 'thinking',
  mark: digest(signature),
  size: signature.length,
});
export const call = (id: string, name: string, input: string) =>
  withText<Of<'call'>>({ kind: 'call', id, name }, input);
export const result = (id: string, text: string, isError = false) =>
  withText<Of<'result'>>({ kind: 'result', id, isError, isPlainText: true }, text);

/** A conversation that came from no request. Pass the previous one when only blocks were added. */
export function conversationOf(
  blocks: readonly Block[],
  traits: Partial<Conversation> & Pick<Conversation, 'format' | 'model'>,
  previous?: Conversation,
): Conversation {
  return {
    purpose: 'turn',
    hasHiddenHistory: false,
    hasHiddenTask: false,
    toolChoice: 'auto',
    isThinking: false,
    acceptsHint: true,
    tools: [],
    preamble: [],
    breakpoints: [],
    ...traits,
    blocks,
    steps: stepsOf(blocks, textOf, previous?.steps.slice(0, -1)),
    textOf,
  };
}
