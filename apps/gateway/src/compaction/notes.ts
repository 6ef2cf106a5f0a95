import type { Sent } from '@jev/compaction/policy';
import type { PastRequest } from '@jev/conversation';
import type { Turn } from '../ports/index.ts';

/** What an attempt carries for the requests after it. */
export interface Notes {
  /** In shadow mode, what would have been sent. */
  readonly shadow?: Sent;
  /** What the workers had spent on Jev by then, so that each dollar is reported once. */
  readonly jevDollars?: number;
}

export const notesOf = ({ attempt }: PastRequest): Notes =>
  (attempt.notes.compaction as Notes | undefined) ?? {};

/** A side request leaves no note, so it reports none. */
export function unreportedJevDollars({ conversation, history }: Turn): number {
  if (!history.jevDollars || conversation.purpose === 'side') return 0;
  const last = history.past.findLast((request) => notesOf(request).jevDollars);
  return Math.max(0, history.jevDollars - ((last && notesOf(last).jevDollars) ?? 0));
}
