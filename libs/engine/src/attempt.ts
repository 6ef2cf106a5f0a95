import type { Attempt, Changes, Conversation, Edit, History, Notes, Overrides } from '@jev/conversation';

/** What is to be done to a request, beyond replaying its history's edits. */
export interface Intent {
  readonly edits?: readonly Edit[];
  readonly overrides?: Overrides;
  readonly notes?: Notes;
}

export function newAttempt(
  id: string,
  at: number,
  conversation: Conversation,
  history: History,
  intent: Intent,
): Attempt {
  const { edits = [], overrides = {}, notes = {} } = intent;
  const { anchor } = conversation.steps.at(-1)!;
  return {
    type: 'attempt',
    id,
    anchor,
    at,
    model: conversation.model,
    base: history.base,
    edits,
    overrides,
    notes,
  };
}

/** Whether a refusal could be the fault of this attempt, rather than of the request or of a replay. */
export const hasNews = ({ edits, overrides }: Attempt): boolean =>
  edits.length > 0 || Object.values(overrides).some(Boolean);

export function changesOf(
  { edits, overrides }: Attempt,
  conversation: Conversation,
  history: History,
): Changes {
  const step = conversation.steps.length - 1;
  return { ...overrides, edits: history.edits.concat(edits.map((edit) => ({ step, edit }))) };
}
