import type { ThreadId } from '@jev/conversation';

export interface CompactJob {
  readonly thread: ThreadId;
  /** The request whose history the worker should read. */
  readonly anchor: string;
  /** The id of the stored text that describes that history. */
  readonly manifest: string;
  readonly mayAskJev: boolean;
}
