import { digest } from '@jev/conversation';
import { isRecall, sourceOf } from './calls.ts';
import { namesIn, piecesOf } from './names.ts';
import { Pairing, type Contents, type Pair } from './pairs.ts';
import { pinOf, type Pin, type PinRules } from './pins.ts';
import { isJustCited, localScore, type Evidence } from './reuse.ts';
import type { Summary } from './stub.ts';
import { countLines, hasFailed, tellingLines } from './telling-lines.ts';
import { atOnce, type Work } from './work.ts';

/** Names may take this share of a result's size, within these bounds. */
const NAMES_SHARE = 0.2;
const NAMES_FLOOR = 100;
const NAMES_LIMIT = 6000;
/** Of a huge result, only this much of each end is looked at. */
const END_STUDIED = 100_000;
/** Text that the model asked to have back stays for this many more calls. */
const RECALL_GRACE = 25;

/** What is known of a result once it has been read. */
export interface Finding {
  readonly pair: Pair;
  readonly pin: Pin | undefined;
  readonly summary: Summary;
}

export interface Appraisal extends Finding {
  /** From 0 to 1: how likely the model is to need the full text again, its age aside. */
  readonly score: number;
}

interface Study extends Finding, Evidence {
  readonly isRefetch: boolean;
  /** Its index among the pairs; undefined once its id has been used again. */
  place: number | undefined;
}

/** The local scorer. Give it a history again as it grows, and it reads only what is new. */
export class Appraiser {
  readonly #pairing = new Pairing();
  readonly #studies = new Map<Pair, Study>();
  /** The newest result that holds each name; null once prose or a call, which always stay, holds it. */
  readonly #holders = new Map<string, Study | null>();
  /** Names that stay in sight whatever is set aside. */
  readonly #shown = new Set<string>();
  /** The digests of all results. */
  readonly #seen = new Set<string>();
  /** Those whose scores may have moved since `takeChanges`. */
  readonly #unsettled = new Set<Study>();
  #blocksRead = 0;

  constructor(private readonly rules: PinRules = {}) {}

  get pairs(): readonly Pair[] {
    return this.#pairing.pairs;
  }

  /** Takes in the blocks before `end`, and returns what it found of the results among them. */
  *read(contents: Contents, end = contents.blocks.length): Work<Finding[]> {
    const before = this.pairs;
    const made = this.#pairing.read(contents.blocks, end);
    const unread = new Map(made.map((pair) => [pair.resultAt, pair]));
    for (; this.#blocksRead < end; this.#blocksRead++) {
      const block = contents.blocks[this.#blocksRead]!;
      const pair = unread.get(this.#blocksRead);
      if (pair) yield void this.#studies.set(pair, this.#study(pair, contents));
      else if (block.kind === 'prompt' || block.kind === 'prose' || block.kind === 'call')
        for (const piece of piecesOf(contents.textOf(block))) yield this.#cite(namesIn(piece));
    }
    if (this.pairs !== before) for (const study of this.#studies.values()) study.place = undefined;
    this.#placeFrom(this.pairs === before ? this.pairs.length - made.length : 0);
    return made.map((pair) => this.#studies.get(pair)!);
  }

  /** One for each pair read so far, in the order of the calls. */
  appraisals(): Appraisal[] {
    return this.pairs.map((pair) => this.#appraisalOf(this.#studies.get(pair)!));
  }

  /** Those of `appraisals` that are new, or may score differently, since this was last called. */
  takeChanges(): Appraisal[] {
    const studies = [...this.#unsettled];
    for (const study of studies)
      if (!this.#isWanted(study) && !isJustCited(study, this.#blocksRead)) this.#unsettled.delete(study);
    return studies.filter(({ place }) => place !== undefined).map((study) => this.#appraisalOf(study));
  }

  #placeFrom(first: number): void {
    for (let place = first; place < this.pairs.length; place++) {
      const study = this.#studies.get(this.pairs[place]!)!;
      study.place = place;
      this.#unsettled.add(study);
    }
  }

  #isWanted({ isRefetch, place = -Infinity }: Study): boolean {
    return isRefetch && this.pairs.length - place <= RECALL_GRACE;
  }

  #appraisalOf(study: Study): Appraisal {
    const { pair, pin, summary } = study;
    return { pair, pin, summary, score: this.#isWanted(study) ? 1 : localScore(study, this.#blocksRead) };
  }

  #study(pair: Pair, contents: Contents): Study {
    const whole = contents.textOf(pair.result);
    const text =
      whole.length > 2 * END_STUDIED ? `${whole.slice(0, END_STUDIED)}\n${whole.slice(-END_STUDIED)}` : whole;
    const pin = pinOf(pair, contents, this.rules);
    const source = sourceOf(pair.call, contents.textOf(pair.call));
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
    const study = { pair, pin, summary, isRefetch, source, ownNames: 0, place: undefined };
    for (const name of names) {
      const holder = this.#holders.get(name);
      if (holder === null) continue;
      if (holder) this.#takeNameFrom(holder);
      this.#holders.set(name, study);
      study.ownNames++;
    }
    return study;
  }

  #takeNameFrom(holder: Study): void {
    holder.ownNames--;
    this.#unsettled.add(holder);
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
        this.#takeNameFrom(holder);
        holder.citedAt = this.#blocksRead;
      }
      this.#holders.set(name, null);
      this.#shown.add(name);
    }
  }
}

/** Appraises a whole history in one go. */
export function appraise(contents: Contents, rules?: PinRules): Appraisal[] {
  const appraiser = new Appraiser(rules);
  atOnce(appraiser.read(contents));
  return appraiser.appraisals();
}
