import { randomUUID } from 'node:crypto';
import type { Attempt, Changes, Conversation, Edit, History, Notes, Overrides } from '@jev/conversation';

/** What is to be done to a request, beyond replaying its history's edits. */
export interface Intent {
  readonly edits?: readonly Edit[];
  readonly overrides?: Overrides;
  readonly notes?: Notes;
}

export interface Situation {
  readonly conversation: Conversation;
  readonly history: History;
  readonly at: number;
  readonly origin?: { readonly session: string };
}

export function newAttempt({ conversation, history, at, origin }: Situation, intent: Intent): Attempt {
  const { edits = [], overrides = {}, notes = {} } = intent;
  const { anchor } = conversation.steps.at(-1)!;
  return {
    type: 'attempt',
    id: randomUUID(),
    anchor,
    at,
    model: conversation.model,
    session: conversation.steps.length === 1 ? origin?.session : undefined,
    base: history.base,
    edits,
    overrides,
    notes,
  };
}

const OPENING_RETRY_MS = 60 * 60_000;

/** A first request holds nothing but its prompt, which a new conversation may well repeat. */
export function isRetry({ conversation, history: { retried }, at, origin }: Situation): boolean {
  if (!retried || conversation.steps.length > 1) return retried !== undefined;
  return retried.session === origin?.session && at - retried.at < OPENING_RETRY_MS;
}

/** Whether a refusal could be the fault of this attempt, rather than of the request or of a replay. */
export const hasNews = ({ edits, overrides }: Attempt): boolean =>
  edits.length > 0 || Object.values(overrides).some(Boolean);

/** Whether a later request could have a use for the attempt's record. */
export function isWorthLogging({ conversation }: Situation, attempt: Attempt): boolean {
  if (conversation.purpose === 'side') return false;
  return !conversation.hasHiddenHistory || attempt.base !== undefined || attempt.edits.length > 0;
}

/** The replayed edits and the attempt's own, as far as they apply to the request's model. */
export function changesOf(
  { conversation, history }: Situation,
  attempt: Attempt,
  bindsThinking: boolean,
): Changes {
  const step = conversation.steps.length - 1;
  const replayed = bindsThinking
    ? history.edits
    : history.edits.filter(
        ({ edit }) => edit.kind !== 'drop_unbound_thinking' || edit.model === conversation.model,
      );
  return { edits: replayed.concat(attempt.edits.map((edit) => ({ step, edit }))), ...attempt.overrides };
}
