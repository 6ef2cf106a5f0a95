import type { Attempt } from '@jev/conversation';
import { hasNews, type Intent } from './attempt.ts';

export const isRecovery = ({ edits }: Attempt): boolean =>
  edits.some((edit) => edit.kind === 'drop_unbound_thinking');

/** What to send in place of an attempt that the provider rejected; undefined when the fault is not ours to mend. */
export function remedyFor(rejected: Attempt, isUnboundThinking: boolean): Intent | undefined {
  if (isRecovery(rejected)) return undefined;
  // What compaction noted was true only of the request that it shaped.
  const notes = { steering: rejected.notes.steering };
  // A hint comes after all thinking, so it cannot have voided any.
  const reachedBack = rejected.edits.some((edit) => edit.kind !== 'hint');
  if (isUnboundThinking && !reachedBack)
    return { edits: [{ kind: 'drop_unbound_thinking', model: rejected.model }], notes };
  return hasNews(rejected) ? { notes } : undefined;
}
