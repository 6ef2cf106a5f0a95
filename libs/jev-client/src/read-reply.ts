import * as z from 'zod/mini';
import { JevError } from './errors.ts';
import type { ChoiceAnswer, NoulAnswer, Question, Questions } from './wire.ts';

const probability = z.number().check(z.gte(0), z.lte(1));
const lenient = <Shape extends z.ZodMiniType>(shape: Shape) => z.catch(z.optional(shape), undefined);
const amount = lenient(z.number().check(z.gte(0)));

const NOUL = z.object({ noul: probability });
const CHOICE = z.object({
  choice: z.string(),
  confidence: z.nullish(probability),
  probabilities: z.record(z.string(), probability),
});
const REPLY = z.object({
  answers: z.record(z.string(), z.unknown()),
  model: lenient(z.string().check(z.maxLength(100))),
  usage: lenient(z.object({ input_tokens: amount, cost: amount })),
});

/** Resellers may leave it out. */
const confidenceOf = (top: number, options: number): number =>
  options < 2 ? top : Math.max(0, (top - 1 / options) / (1 - 1 / options));

function readAnswer(question: Question, given: unknown): NoulAnswer | ChoiceAnswer | undefined {
  if (question.type === 'noul') return NOUL.safeParse(given).data;
  const { data } = CHOICE.safeParse(given);
  if (!data || !Object.hasOwn(question.criteria, data.choice)) return undefined;
  const { choice, probabilities } = data;
  const options = Object.keys(question.criteria).length;
  return {
    choice,
    probabilities,
    confidence: data.confidence ?? confidenceOf(probabilities[choice] ?? 0, options),
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Keeps the answers that fit their questions. Throws if none does. */
export function readReply(text: string, questions: Questions) {
  const { data } = REPLY.safeParse(parseJson(text));
  const valid = Object.entries(questions).flatMap(([id, question]) => {
    const answer = readAnswer(question, data?.answers[id]);
    return answer ? [[id, answer] as const] : [];
  });
  if (!data || valid.length === 0) throw new JevError('bad_answer');
  return { answers: Object.fromEntries(valid), model: data.model, usage: data.usage };
}
