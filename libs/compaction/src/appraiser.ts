import { digest, type Conversation, type Result } from '@jev/conversation';
import { isRecall, sourceOf } from './calls.ts';
import { namesIn } from './names.ts';
import { pairsOf, type Pair } from './pairs.ts';
import { pinOf, type Pin, type PinRules } from './pins.ts';
import { localScore, type Evidence } from './reuse.ts';
import type { Summary } from './stub.ts';
import { countLines, hasFailed, tellingLines } from './telling-lines.ts';

/** Names may take this share of a result's size, within these bounds. */
const NAMES_SHARE = 0.2;
const NAMES_FLOOR = 100;
const NAMES_LIMIT = 6000;
/** Of a huge result, only this much of each end is looked at. */
const END_STUDIED = 100_000;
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
  readonly isRefetch: boolean;
}

/** The local scorer. Give it a history again as it grows, and it reads only what is new. */
export class Appraiser {
  readonly #studies = new Map<Result, Study>();
  /** The newest result that holds each name; null once prose or a call, which always stay, holds it. */
  readonly #holders = new Map<string, Evidence | null>();
  /** Names that stay in sight whatever is set aside. */
  readonly #shown = new Set<string>();
  /** The digests of all results. */
  readonly #seen = new Set<string>();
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
      const isWanted = study.isRefetch && pairs.length - index <= RECALL_GRACE;
      return {
        pair,
        pin: study.pin,
        summary: study.summary,
        score: isWanted ? 1 : localScore(study, blocks.length),
      };
    });
  }

  #study(pair: Pair, conversation: Conversation): Study {
    const whole = conversation.textOf(pair.result);
    const text =
      whole.length > 2 * END_STUDIED ? `${whole.slice(0, END_STUDIED)}\n${whole.slice(-END_STUDIED)}` : whole;
    const pin = pinOf(pair, conversation, this.rules);
    const source = sourceOf(pair.call, conversation.textOf(pair.call));
    const failed = pair.result.isError || hasFailed(text);
    const names = namesIn(text);
    const summary = {
      hasFailed: failed,
      lineCount: countLines(whole),
      lines: tellingLines(text, failed ? 'failure' : source === 'other' ? 'run' : 'document'),
      names: this.#show(
        names,
        pin ? Infinity : Math.min(NAMES_LIMIT, NAMES_FLOOR + text.length * NAMES_SHARE),
      ),
    };
    const fingerprint = digest(text);
    const isRefetch = isRecall(pair.call) || this.#seen.has(fingerprint);
    this.#seen.add(fingerprint);
    const study = { pin, summary, isRefetch, source, ownNames: 0 };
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
        holder.citedAt = this.#blocksRead;
      }
      this.#holders.set(name, null);
      this.#shown.add(name);
    }
  }
}
