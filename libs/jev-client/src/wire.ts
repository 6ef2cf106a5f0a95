export type Json =
  string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json | undefined };

/** Answered with the probability of yes. */
export interface NoulQuestion {
  readonly type: 'noul';
  readonly instructions: string;
  readonly criteria?: { readonly true: string; readonly false: string };
}

export interface ChoiceQuestion {
  readonly type: 'choice';
  readonly instructions: string;
  /** Each option's description, by its name. */
  readonly criteria: Readonly<Record<string, string | null>>;
}

export type Question = NoulQuestion | ChoiceQuestion;
export type Questions = Readonly<Record<string, Question>>;

export interface NoulAnswer {
  readonly noul: number;
}

export interface ChoiceAnswer {
  readonly choice: string;
  readonly confidence: number;
  readonly probabilities: Readonly<Record<string, number>>;
}

type AnswerTo<Asked> = Asked extends NoulQuestion ? NoulAnswer : ChoiceAnswer;

/** An answer that was missing or malformed is left out. */
export type Answers<Asked extends Questions> = { readonly [Id in keyof Asked]?: AnswerTo<Asked[Id]> };

export interface JevReply<Asked extends Questions = Questions> {
  readonly answers: Answers<Asked>;
  /** The version that answered; aliases move. */
  readonly model?: string;
  readonly requestId?: string;
  readonly inputTokens: number;
  readonly dollars: number;
}

// JSON takes more tokens than prose, so this errs on the high side.
export const estimateTokens = (text: string): number => Math.ceil(text.length / 2.5);
