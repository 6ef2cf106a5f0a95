import type { Block } from '@jev/conversation';
import { clip } from '../clip.ts';
import type { Contents } from '../pairs.ts';

const LONGEST_SECRET = 8000;

export type Mask = (text: string) => string;

/** Masks before it cuts, so that a secret is still whole when it is looked for. */
export const excerpt = (text: string, limit: number, mask: Mask): string =>
  clip(mask(text.slice(0, limit + LONGEST_SECRET)), limit);

/** The starts of a history's blocks. Masking is slow, so a shorter excerpt is cut from a longer one. */
export class Excerpts {
  readonly #longest = new Map<Block, { limit: number; masked: string }>();

  constructor(
    private readonly textOf: Contents['textOf'],
    readonly mask: Mask = (text) => text,
  ) {}

  of(block: Block, limit: number): string {
    let known = this.#longest.get(block);
    if (!known || known.limit < limit) {
      known = { limit, masked: this.mask(this.textOf(block).slice(0, limit + LONGEST_SECRET)) };
      this.#longest.set(block, known);
    }
    return clip(known.masked, limit);
  }
}
