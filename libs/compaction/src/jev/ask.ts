import { within } from '@jev/timing';
import type { Contents, Pair } from '../pairs.ts';
import type { Work } from '../work.ts';
import { Excerpts } from './excerpts.ts';
import { batchQuestions, type Batch, type Question } from './questions.ts';
import { fitState, type FittedState, type StateOptions } from './state.ts';

const CONCURRENCY = 4;

export interface Asker {
  ask(
    state: FittedState['state'],
    questions: Record<string, Question>,
  ): Promise<{ readonly answers: Readonly<Record<string, unknown>> }>;
}

export interface SurveyOptions extends StateOptions {
  readonly maxRequestTokens: number;
}

/** All that is to be sent, masked already. */
export interface Survey extends FittedState {
  readonly batches: readonly Batch[];
}

/** Jev's two probabilities: that the call still matters, and that its result is needed verbatim. */
export interface Verdict {
  readonly call: number;
  readonly result: number;
}

export interface Verdicts extends Pick<FittedState, 'tokens' | 'stage'> {
  /** By the pair's label. A call with a missing or malformed answer has none. */
  readonly byLabel: ReadonlyMap<string, Verdict>;
  readonly requests: number;
}

function probabilityOf(answer: unknown): number | undefined {
  const value = (answer as { noul?: unknown } | null | undefined)?.noul;
  return typeof value === 'number' && value >= 0 && value <= 1 ? value : undefined;
}

/** The questions about `asked`, in a history that has these `pairs`. */
export function* surveyOf(
  contents: Contents,
  pairs: readonly Pair[],
  asked: readonly Pair[],
  options: SurveyOptions,
): Work<Survey> {
  const excerpts = new Excerpts(contents.textOf, options.mask);
  const fitted = yield* fitState(contents, pairs, options, excerpts);
  const batches = yield* batchQuestions(asked, options.maxRequestTokens - fitted.tokens, excerpts);
  return { ...fitted, batches };
}

/** Rejects when a batch fails or the time for all of them runs out, and starts no batch after that. */
export async function askJev(
  { state, tokens, stage, batches }: Survey,
  asker: Asker,
  timeoutMs: number,
): Promise<Verdicts> {
  const waiting = batches.toReversed();
  const byLabel = new Map<string, Verdict>();

  const drain = async (): Promise<void> => {
    for (let batch: Batch | undefined; (batch = waiting.pop());) {
      const { answers } = await asker.ask(state, batch.questions);
      for (const { label } of batch.pairs) {
        const call = probabilityOf(answers[`call_${label}`]);
        const result = probabilityOf(answers[`result_${label}`]);
        if (call !== undefined && result !== undefined) byLabel.set(label, { call, result });
      }
    }
  };
  try {
    await within(timeoutMs, Promise.all(Array.from({ length: CONCURRENCY }, drain)), () => {
      throw new Error(`Jev did not answer in ${timeoutMs} ms`);
    });
  } finally {
    waiting.length = 0;
  }
  return { byLabel, tokens, stage, requests: batches.length };
}
