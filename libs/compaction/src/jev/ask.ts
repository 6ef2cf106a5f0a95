import type { Conversation } from '@jev/conversation';
import { pairsOf, type Pair } from '../pairs.ts';
import { batchQuestions, type Batch, type Question } from './questions.ts';
import { fitState, type FittedState, type StateOptions } from './state.ts';

const CONCURRENCY = 4;

export interface Asker {
  ask(
    state: FittedState['state'],
    questions: Record<string, Question>,
  ): Promise<{ readonly answers: Readonly<Record<string, unknown>> }>;
}

export interface AskOptions extends StateOptions {
  readonly maxRequestTokens: number;
  /** For all batches together. */
  readonly timeoutMs: number;
}

export const ASK_DEFAULTS: AskOptions = {
  maxStateTokens: 25_000,
  maxRequestTokens: 30_000,
  timeoutMs: 30_000,
};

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

/** Asks about `pairs`. Rejects when a batch fails or time runs out, and starts no batch after that. */
export async function askJev(
  conversation: Conversation,
  pairs: readonly Pair[],
  asker: Asker,
  options: AskOptions = ASK_DEFAULTS,
): Promise<Verdicts> {
  const { state, tokens, stage } = fitState(conversation, pairsOf(conversation.blocks), options);
  const waiting = batchQuestions(conversation, pairs, options.maxRequestTokens - tokens, options).reverse();
  const requests = waiting.length;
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
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, options.timeoutMs, new Error(`Jev did not answer in ${options.timeoutMs} ms`));
  });
  try {
    await Promise.race([Promise.all(Array.from({ length: CONCURRENCY }, drain)), timeout]);
  } finally {
    clearTimeout(timer);
    waiting.length = 0;
  }
  return { byLabel, tokens, stage, requests };
}
