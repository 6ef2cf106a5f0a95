import type { Block, Conversation } from '@jev/conversation';
import { mayBeStubbed } from '../pins.ts';
import type { Cuts } from './cuts.ts';
import type { Moment } from './outlook.ts';

/** Reasoning or a result that is still sent whole. */
export interface Uncut {
  readonly block: Extract<Block, { kind: 'thinking' | 'result' }>;
  readonly step: number;
  /** Rises by one at each step with a prompt. */
  readonly turn: number;
}

/** What a request could still lose, newest first, and the request's own `turn`. */
export interface Backlog {
  readonly uncut: Iterable<Uncut>;
  readonly turn: number;
}

const isUncut = (block: Block, cuts: Cuts): block is Uncut['block'] =>
  block.kind === 'thinking'
    ? !cuts.thinking.has(block.mark)
    : block.kind === 'result' && !cuts.stubs.has(block.id);

function* walkBack({ conversation: { blocks, steps }, step, standing }: Moment): Generator<Uncut> {
  for (let turn = 0; step >= 0; turn -= +steps[step--]!.hasPrompt) {
    for (let at = steps[step]!.end - 1, start = step ? steps[step - 1]!.end : 0; at >= start; at--) {
      const block = blocks[at]!;
      if (isUncut(block, standing.cuts)) yield { block, step, turn };
    }
  }
}

export const backlogOf = (moment: Moment): Backlog => ({ uncut: walkBack(moment), turn: 0 });

/** For playing every request of one history, which would otherwise pass all that is cut again at each. */
export class RunningBacklog implements Backlog {
  uncut: Uncut[] = [];
  turn = 0;
  #cuts: Cuts | undefined;

  /** Takes in the next step, and the cuts made before it. */
  advance({ blocks, steps }: Conversation, step: number, cuts: Cuts): void {
    if (cuts !== this.#cuts) this.uncut = this.uncut.filter(({ block }) => isUncut(block, cuts));
    this.#cuts = cuts;
    this.turn += +steps[step]!.hasPrompt;
    for (const block of blocks.slice(steps[step - 1]?.end ?? 0, steps[step]!.end)) {
      const couldGo = block.kind === 'thinking' || mayBeStubbed(block);
      if (couldGo && isUncut(block, cuts)) this.uncut.unshift({ block, step, turn: this.turn });
    }
  }
}
