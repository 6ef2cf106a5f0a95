import type { Conversation, Result } from '@jev/conversation';
import { isRecall, readsFile } from './calls.ts';
import { namesIn } from './names.ts';
import { pairsOf, type Pair } from './pairs.ts';
import { pinOf, type Pin, type PinRules } from './pins.ts';
import { localScore, type Evidence } from './reuse.ts';
import type { Summary } from './stub.ts';
import { hasFailed, tellingLines } from './telling-lines.ts';

/** Names may take this share of a result's size, and this much in any case. */
const NAMES_SHARE = 0.2;
const NAMES_FLOOR = 100;
/** Text that the model asked to have back stays for this many more calls. */
const RECALL_GRACE = 25;

export interface Appraisal {
  readonly pair: Pair;
  readonly pin: Pin | undefined;
  readonly summary: Summary;
  /** From 0 to 1: how likely the model is to need the full text again, its age aside. */
  readonly score: number;
}

interface Study extends Evidence {
  readonly pin: Pin | undefined;
  readonly summary: Summary;
}

/** The local scorer. Give it a history again as it grows, and it reads only what is new. */
export class Appraiser {
  readonly #studies = new Map<Result, Study>();
  /** The newest result that holds each name; null once prose or a call, which always stay, holds it. */
  readonly #holders = new Map<string, Evidence | null>();
  /** Names that stay in sight whatever is set aside. */
  readonly #shown = new Set<string>();
  #blocksRead = 0;

  constructor(private readonly rules: PinRules = {}) {}

  /** One appraisal for each of `pairsOf`, in that order. */
  appraise(conversation: Conversation): Appraisal[] {
    const { blocks, textOf } = conversation;
    const pairs = pairsOf(blocks);
    const unread = new Map(pairs.filter((p) => p.resultAt >= this.#blocksRead).map((p) => [p.resultAt, p]));
    for (; this.#blocksRead < blocks.length; this.#blocksRead++) {
      const block = blocks[this.#blocksRead]!;
      const pair = unread.get(this.#blocksRead);
      if (pair) this.#studies.set(pair.result, this.#study(pair, conversation));
      else if (block.kind === 'prompt' || block.kind === 'prose' || block.kind === 'call')
        this.#cite(namesIn(textOf(block)));
    }
    return pairs.map((pair, index) => {
      const study = this.#studies.get(pair.result)!;
      const isWanted = isRecall(pair.call) && pairs.length - index <= RECALL_GRACE;
      return { pair, pin: study.pin, summary: study.summary, score: isWanted ? 1 : localScore(study) };
    });
  }

  #study(pair: Pair, conversation: Conversation): Study {
    const text = conversation.textOf(pair.result);
    const pin = pinOf(pair, conversation, this.rules);
    const isFile = readsFile(pair.call, conversation.textOf(pair.call));
    const failed = pair.result.isError || hasFailed(text);
    const names = namesIn(text);
    const summary = {
      hasFailed: failed,
      lineCount: text.trimEnd().split('\n').length,
      lines: tellingLines(text, failed ? 'failure' : isFile ? 'file' : 'run'),
      names: this.#show(names, pin ? Infinity : NAMES_FLOOR + text.length * NAMES_SHARE),
    };
    const study = { pin, summary, isFile, ownNames: 0, isCited: false };
    for (const name of names) {
      const holder = this.#holders.get(name);
      if (holder === null) continue;
      if (holder) holder.ownNames--;
      this.#holders.set(name, study);
      study.ownNames++;
    }
    return study;
  }

  #show(names: Iterable<string>, room: number): string[] {
    const fitting: string[] = [];
    for (const name of names) {
      if (this.#shown.has(name) || name.length >= room) continue;
      room -= name.length + 1;
      this.#shown.add(name);
      fitting.push(name);
    }
    return fitting;
  }

  #cite(names: Iterable<string>): void {
    for (const name of names) {
      const holder = this.#holders.get(name);
      if (holder) {
        holder.ownNames--;
        holder.isCited = true;
      }
      this.#holders.set(name, null);
      this.#shown.add(name);
    }
  }
}
