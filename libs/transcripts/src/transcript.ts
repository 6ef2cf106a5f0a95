import type { Block, Usage } from '@jev/conversation';
import type { Fields } from './values.ts';

export type Client = 'claude-code' | 'codex';

/** One billed request to the model. */
export interface Request {
  /** The same in every file that holds a copy of it, as forks and resumed sessions do. */
  readonly id: string;
  readonly model: string;
  /** When it was sent, in Unix milliseconds. */
  readonly at: number;
  readonly usage: Usage;
}

/** What one agent had in its context, from a start or a compaction up to the next. */
export interface History {
  readonly blocks: readonly Block[];
  /** By the first block of the reply. Replies carried over a compaction have none. */
  readonly requests: ReadonlyMap<Block, Request>;
}

/** A session as its client saved it. */
export interface Session {
  readonly client: Client;
  readonly id: string | undefined;
  /** The folder that the agent worked in. */
  readonly cwd: string | undefined;
  /** Each once, including those on abandoned branches, which are in no history. */
  readonly requests: readonly Request[];
  readonly histories: readonly History[];
  /** The history that the client would resume. */
  readonly current: History;
  /** The offset of the line at which that history starts. */
  readonly currentStart: number;
  /** For Claude Code, the line that a further one would name as its parent. */
  readonly lastLine?: Fields;
}

/** What sets a compacted copy apart from its original. */
export interface Revision {
  /** The new text of each result, by call id. */
  readonly stubs: ReadonlyMap<string, string>;
  /** Under the old id, the client would go on writing to the old file. */
  readonly sessionId: string;
  /** The share of the context that is left. Clients would otherwise compact again at once. */
  readonly contextShare: number;
}
