import type { Conversation, History, ThreadId } from '@jev/conversation';
import type { Caller } from './admission.ts';
import type { Switches } from './switchboard.ts';

export const CLIENTS = ['claude-code', 'codex', 'opencode', 'kilo', 'gemini-cli', 'other'] as const;
export type Client = (typeof CLIENTS)[number];

/** Who sent a request, as far as its headers say. */
export interface Origin {
  readonly client: Client;
  /** Shared by a conversation and its subagents. The thread's root when the client sends no id. */
  readonly session: string;
  readonly isSubagent: boolean;
  /** Paid for by a plan, so its dollars are only API-equivalent. */
  readonly isSubscription: boolean;
}

/** A model request that the gateway has understood. It holds no credential. */
export interface Turn {
  readonly caller: Caller;
  readonly origin: Origin;
  readonly conversation: Conversation;
  readonly thread: ThreadId;
  readonly history: History;
  readonly switches: Switches;
  /** When the request had arrived in full, in Unix milliseconds. */
  readonly at: number;
}
