import type { Pair } from '../pairs.ts';
import type { Work } from '../work.ts';
import type { Excerpts } from './excerpts.ts';
import { tokensOf } from './state.ts';

const INPUT_LIMIT = 120;

export interface Question {
  readonly type: 'noul';
  readonly instructions: string;
  readonly criteria: { readonly true: string; readonly false: string };
}

export interface Batch {
  readonly pairs: Pair[];
  readonly questions: Record<string, Question>;
}

/** Jev does not see a question's id, and old calls may be missing from the state, so each names its call. */
function questionsAbout(pair: Pair, excerpts: Excerpts): Record<string, Question> {
  const [tool, input] = [excerpts.mask(pair.call.name), excerpts.of(pair.call, INPUT_LIMIT)];
  const call = `call ${pair.label} in \`history\` (${tool} ${input})`;
  return {
    [`call_${pair.label}`]: {
      type: 'noul',
      instructions: `Does ${call} bear on the work that remains for \`goal\`?`,
      criteria: {
        true: 'It concerns a file, error or decision that the remaining work involves',
        false: 'It was a detour, or belongs to a part of the work that is finished',
      },
    },
    [`result_${pair.label}`]: {
      type: 'noul',
      instructions: `Will the assistant need the exact text that ${call} returned?`,
      criteria: {
        true: 'It is code that is still to be edited or copied, or an error that is still unfixed',
        false: 'A later call replaced it, the assistant has already acted on it, or its gist is enough',
      },
    },
  };
}

/** Groups the questions so that each group takes at most `tokens`, or holds a single call. */
export function* batchQuestions(pairs: readonly Pair[], tokens: number, excerpts: Excerpts): Work<Batch[]> {
  const batches: Batch[] = [];
  let room = 0;
  for (const pair of pairs) {
    const questions = questionsAbout(pair, excerpts);
    const size = tokensOf(questions);
    if (size > room) {
      batches.push({ pairs: [], questions: {} });
      room = tokens;
    }
    room -= size;
    batches.at(-1)!.pairs.push(pair);
    Object.assign(batches.at(-1)!.questions, questions);
    yield;
  }
  return batches;
}
