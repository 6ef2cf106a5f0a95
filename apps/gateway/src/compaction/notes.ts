import type { Sent } from '@jev/compaction/policy';
import type { PastRequest } from '@jev/conversation';

/** What an attempt carries for the requests after it. */
export interface Notes {
  /** In shadow mode, what would have been sent. */
  readonly shadow?: Sent;
  /** What the workers had spent on Jev by then, so that each dollar is reported once. */
  readonly jevDollars?: number;
}

export const notesOf = ({ attempt }: PastRequest): Notes =>
  (attempt.notes.compaction as Notes | undefined) ?? {};
