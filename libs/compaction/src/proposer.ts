import {
  digest,
  type Block,
  type Candidate,
  type Conversation,
  type Result,
  type Stub,
} from '@jev/conversation';
import { Appraiser, type Appraisal } from './appraiser.ts';
import { isRepeatableRead } from './calls.ts';
import { LEAST_RESULT_SIZE } from './pins.ts';
import { weightOf } from './reuse.ts';
import { writeStub, type WayBack } from './stub.ts';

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
  unread.reduce(
    (bytes, { kind, size }) => bytes + (kind === 'result' && size >= LEAST_RESULT_SIZE ? size : 0),
    0,
  ) >= LEAST_JOB_BYTES;

const hasMoved = (from: number, to: number): boolean =>
  Math.abs(Math.log(weightOf(from) / weightOf(to))) > Math.log(NOTABLE_CHANGE);

/** Follows one growing history, and turns its results into candidates. */
export class Proposer {
  readonly #appraiser: Appraiser;
  readonly #stubs = new Map<Result, Stub | undefined>();

  constructor(protectedTools: readonly string[] = []) {
    this.#appraiser = new Appraiser({ protectedTools });
  }

  /** The results that have a way back and a stub worth having. */
  appraise(conversation: Conversation, recall: Recall | undefined): Appraisal[] {
    return this.#appraiser.appraise(conversation).filter((appraisal) => {
      const { result } = appraisal.pair;
      if (!this.#stubs.has(result)) this.#stubs.set(result, stubFor(appraisal, conversation, recall));
      return this.#stubs.get(result);
    });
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
  { pair, pin, summary }: Appraisal,
  { textOf }: Conversation,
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
