import { digest, type Block, type Conversation, type Edit, type Result, type Stub } from '@jev/conversation';
import { placesCut, placesIn } from './places.ts';

/** What a list of edits takes out of a history. */
export interface Cuts {
  /** By call id. */
  readonly stubs: ReadonlyMap<string, Stub>;
  /** Of the results that the stubs stand for, by size, so that few results need hashing to find a repeat. */
  readonly digests: ReadonlyMap<number, string>;
  readonly thinking: ReadonlySet<string>;
}

export const isCut = (edit: Edit): boolean => edit.kind === 'stubs' || edit.kind === 'remove_thinking';

export const NO_CUTS: Cuts = { stubs: new Map(), digests: new Map(), thinking: new Set() };

export function cutsOf(conversation: Conversation, edits: readonly Edit[], earlier: Cuts): Cuts {
  if (!edits.some(isCut)) return earlier;
  const [stubs, digests, thinking] = [
    new Map(earlier.stubs),
    new Map(earlier.digests),
    new Set(earlier.thinking),
  ];
  for (const edit of edits) {
    if (edit.kind === 'stubs') for (const stub of edit.stubs) stubs.set(stub.callId, stub);
    if (edit.kind === 'remove_thinking') for (const mark of edit.marks) thinking.add(mark);
  }
  const { blocks } = conversation;
  const { resultsBySize } = placesIn(conversation);
  const stubAt = (at: number) => stubs.get((blocks[at] as Result).id);
  for (const size of new Set(placesCut(conversation, edits).map((at) => blocks[at]!.size))) {
    const newest = resultsBySize.get(size)?.findLast(stubAt);
    if (newest !== undefined) digests.set(size, stubAt(newest)!.digest);
  }
  return { stubs, digests, thinking };
}

const digests = new WeakMap<Result, string>();

export function digestOf(result: Result, { textOf }: Conversation): string {
  let known = digests.get(result);
  if (!known) digests.set(result, (known = digest(textOf(result))));
  return known;
}

/** A signature grows with the reasoning that it hides, at about this rate. */
export const TOKENS_PER_SIGNATURE_BYTE = 0.22;

/** What a block takes of the context, as the model sees it. */
export function tokensSent(block: Block, cuts: Cuts, tokensPerByte: number): number {
  if (block.kind === 'thinking')
    return cuts.thinking.has(block.mark) ? 0 : block.size * TOKENS_PER_SIGNATURE_BYTE;
  const stub = block.kind === 'result' ? cuts.stubs.get(block.id) : undefined;
  return (stub?.text.length ?? block.size) * tokensPerByte;
}
