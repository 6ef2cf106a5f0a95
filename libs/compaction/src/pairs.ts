import type { Block, Call, Result } from '@jev/conversation';

/** A call and its result. */
export interface Pair {
  /** `t1` for the first pair, by the order of the calls. */
  readonly label: string;
  readonly call: Call;
  readonly result: Result;
  /** Indexes into the conversation's blocks. */
  readonly callAt: number;
  readonly resultAt: number;
}

/** Leaves out unanswered calls, stray results, and every call or result whose id is used twice. */
export function pairsOf(blocks: readonly Block[]): Pair[] {
  const places = new Map<string, number[]>();
  blocks.forEach((block, at) => {
    if (block.kind !== 'call' && block.kind !== 'result') return;
    if (places.has(block.id)) places.get(block.id)!.push(at);
    else places.set(block.id, [at]);
  });
  const pairs: Pair[] = [];
  for (const uses of places.values()) {
    if (uses.length !== 2) continue;
    const [callAt, resultAt] = uses as [number, number];
    const [call, result] = [blocks[callAt]!, blocks[resultAt]!];
    if (call.kind === 'call' && result.kind === 'result')
      pairs.push({ label: `t${pairs.length + 1}`, call, result, callAt, resultAt });
  }
  return pairs;
}
