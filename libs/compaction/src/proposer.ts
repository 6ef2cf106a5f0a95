import { digest, type Block, type Candidate, type Result, type Stub } from '@jev/conversation';
import { Appraiser, type Appraisal, type Finding } from './appraiser.ts';
import { isRepeatableRead } from './calls.ts';
import type { Contents, Pair } from './pairs.ts';
import { mayBeStubbed } from './pins.ts';
import { weightOf } from './reuse.ts';
import { writeStub, type WayBack } from './stub.ts';
import type { Work } from './work.ts';

/** A stub must be at most this share of its result. */
const LARGEST_STUB = 0.7;
/** A result is proposed again when its odds have moved by this factor. */
const NOTABLE_CHANGE = 1.4;
const LEAST_JOB_BYTES = 4000;

/** How the client offers `recall`, and the id under which a result's original is stored. */
export interface Recall {
  readonly tool: string;
  idOf(callId: string, resultDigest: string): string;
}

/** Whether these blocks, which no worker has read, hold enough to be worth a job. */
export const isWorthProposing = (unread: readonly Block[]): boolean =>
  unread.reduce((bytes, block) => bytes + (mayBeStubbed(block) ? block.size : 0), 0) >= LEAST_JOB_BYTES;

const hasMoved = (from: number, to: number): boolean =>
  Math.abs(Math.log(weightOf(from) / weightOf(to))) > Math.log(NOTABLE_CHANGE);

/** Follows one growing history, and turns its results into candidates. */
export class Proposer {
  readonly #appraiser: Appraiser;
  readonly #stubs = new Map<Result, Stub>();

  constructor(protectedTools: readonly string[] = []) {
    this.#appraiser = new Appraiser({ protectedTools });
  }

  get pairs(): readonly Pair[] {
    return this.#appraiser.pairs;
  }

  /** Takes in the blocks before `end` that it has not read. */
  *read(contents: Contents, recall: Recall | undefined, end?: number): Work {
    for (const finding of yield* this.#appraiser.read(contents, end)) {
      const stub = stubFor(finding, contents, recall);
      if (stub) this.#stubs.set(finding.pair.result, stub);
      yield;
    }
  }

  /** The results that have a way back and a stub worth having. */
  appraisals(): Appraisal[] {
    return this.#appraiser.appraisals().filter(({ pair }) => this.#stubs.has(pair.result));
  }

  /** Those of `appraisals` that are new, or may score differently, since this was last called. */
  takeChanges(): Appraisal[] {
    return this.#appraiser.takeChanges().filter(({ pair }) => this.#stubs.has(pair.result));
  }

  /** Candidates for those not proposed before, or since scored very differently. */
  propose(appraisals: readonly Appraisal[], proposed: ReadonlyMap<string, Candidate>): Candidate[] {
    return appraisals.flatMap(({ pair: { result }, score }) => {
      const [stub, before] = [this.#stubs.get(result)!, proposed.get(result.id)];
      const isSame = before?.stub.digest === stub.digest && before.stub.originalId === stub.originalId;
      return isSame && !hasMoved(before.score, score) ? [] : { stub, score };
    });
  }
}

function stubFor(
  { pair, pin, summary }: Finding,
  { textOf }: Contents,
  recall: Recall | undefined,
): Stub | undefined {
  const { call, result } = pair;
  if (pin || !(recall || isRepeatableRead(call, textOf(call)))) return undefined;
  const resultDigest = digest(textOf(result));
  const way: WayBack = recall
    ? { kind: 'recall', tool: recall.tool, id: recall.idOf(call.id, resultDigest) }
    : { kind: 'repeat' };
  const text = writeStub(summary, way);
  if (text.length > result.size * LARGEST_STUB) return undefined;
  return {
    callId: call.id,
    digest: resultDigest,
    text,
    ...(way.kind === 'recall' && { originalId: way.id }),
  };
}
