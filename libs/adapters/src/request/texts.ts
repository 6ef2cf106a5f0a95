import type { Block } from '@jev/conversation';
import type { JsonDocument } from '../json/document.ts';
import { textIn } from './contents.ts';

/** Where a conversation's texts come from: its own body, or a later one that holds most of them too. */
export class Texts {
  #source: JsonDocument | Texts;
  readonly #own = new Map<Block, string>();

  constructor(document: JsonDocument) {
    this.#source = document;
  }

  readonly of = (block: Block): string => {
    if (!(this.#source instanceof Texts)) return textIn(this.#source, block);
    return this.#own.get(block) ?? this.#source.of(block);
  };

  /** Lets go of the body. `unshared` are the blocks that `later` lacks. */
  leanOn(later: Texts, unshared: readonly Block[]): void {
    for (const block of unshared) this.#own.set(block, this.of(block));
    this.#source = later;
  }
}
