import type { Block, Call, Conversation, Result } from '@jev/conversation';

/** All of a conversation that scoring looks at. */
export type Contents = Pick<Conversation, 'blocks' | 'textOf'>;

/** A call and its result. */
export interface Pair {
  /** `t1` for the first pair. It stays the same as the history grows. */
  readonly label: string;
  readonly call: Call;
  readonly result: Result;
  /** Indexes into the conversation's blocks. */
  readonly callAt: number;
  readonly resultAt: number;
}

/**
 * Pairs a growing history. It leaves out unanswered calls, stray results, and every call or result
 * whose id is used twice.
 */
export class Pairing {
  /** In the order of the calls. While pairs are only added at its end, it stays the same array. */
  pairs: Pair[] = [];
  readonly #places = new Map<string, number[]>();
  #blocksRead = 0;
  #labelled = 0;

  /** Takes in the blocks before `end` that it has not read, and returns the pairs that they complete. */
  read(blocks: readonly Block[], end = blocks.length): Pair[] {
    const from = this.#blocksRead;
    const answered: number[][] = [];
    let hasLost = false;
    for (; this.#blocksRead < end; this.#blocksRead++) {
      const block = blocks[this.#blocksRead]!;
      if (block.kind !== 'call' && block.kind !== 'result') continue;
      const uses = this.#places.get(block.id) ?? [];
      this.#places.set(block.id, uses);
      if (uses.push(this.#blocksRead) === 2) answered.push(uses);
      hasLost ||= uses.length === 3 && uses[1]! < from;
    }

    const made: Pair[] = [];
    for (const uses of answered.sort((a, b) => a[0]! - b[0]!)) {
      const [callAt, resultAt] = uses as [number, number];
      const [call, result] = [blocks[callAt]!, blocks[resultAt]!];
      if (uses.length === 2 && call.kind === 'call' && result.kind === 'result')
        made.push({ label: `t${++this.#labelled}`, call, result, callAt, resultAt });
    }
    const isLate = (made[0]?.callAt ?? Infinity) < (this.pairs.at(-1)?.callAt ?? 0);
    for (const pair of made) this.pairs.push(pair);
    if (hasLost || isLate) {
      this.pairs = this.pairs
        .filter(({ call }) => this.#places.get(call.id)!.length === 2)
        .sort((a, b) => a.callAt - b.callAt);
    }
    return made;
  }
}
