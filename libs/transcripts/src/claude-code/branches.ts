import type { Block } from '@jev/conversation';
import type { History, Request } from '../transcript.ts';
import type { Fields } from '../values.ts';

interface Entry {
  readonly blocks: Block[];
  readonly previous: Entry | undefined;
  /** The line that opened the user turn which it belongs to. */
  readonly turn: number;
  /** Set if it is a reply that was billed here. */
  readonly replyId?: string;
}

/**
 * One agent's lines between two compactions. A rewind forks them at a prompt. Other lines follow in
 * the order written, because their parents are no guide: parallel results each name their own call.
 */
export class Branches {
  readonly #entryAt = new Map<unknown, Entry | undefined>();
  readonly #replies = new Map<string, Entry>();
  #tip: Entry | undefined;
  #turns = 0;
  lastLine: Fields | undefined;

  constructor(readonly start: number) {}

  get hasMessages(): boolean {
    return this.#tip !== undefined;
  }

  has(uuid: unknown): boolean {
    return this.#entryAt.has(uuid);
  }

  /** Lets later lines name this one as their parent. */
  note(line: Fields, isMessage: boolean): void {
    this.#entryAt.set(line.uuid, isMessage ? this.#tip : this.#follow(line.parentUuid));
    if (line.type !== 'progress') this.lastLine = line;
  }

  addInput(blocks: Block[], parent: unknown): void {
    const isPrompt = blocks.every((block) => block.kind !== 'result');
    const previous = isPrompt ? this.#follow(parent) : this.#tip;
    this.#tip = { blocks, previous, turn: isPrompt ? ++this.#turns : (previous?.turn ?? 0) };
  }

  /** A reply takes a line per block, and results may be written between them. */
  addReply(blocks: Block[], id: string, isBilled: boolean): void {
    const begun = this.#replies.get(id);
    if (begun) return void begun.blocks.push(...blocks);
    this.#tip = { blocks, previous: this.#tip, turn: this.#tip?.turn ?? 0, ...(isBilled && { replyId: id }) };
    this.#replies.set(id, this.#tip);
  }

  /** The branch that was written to last. */
  history(billed: ReadonlyMap<string, Request>): History {
    const entries: Entry[] = [];
    for (let entry = this.#tip; entry; entry = entry.previous) entries.push(entry);
    const requests = new Map<Block, Request>();
    for (const { blocks, replyId = '' } of entries.reverse()) {
      const request = billed.get(replyId);
      if (request && blocks[0]) requests.set(blocks[0], request);
    }
    return { blocks: entries.flatMap((entry) => entry.blocks), requests };
  }

  #follow(parent: unknown): Entry | undefined {
    if (parent === null) return undefined;
    const entry = this.#entryAt.has(parent) ? this.#entryAt.get(parent) : this.#tip;
    return entry?.turn === this.#tip?.turn ? this.#tip : entry;
  }
}
