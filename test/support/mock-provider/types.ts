import type { IncomingHttpHeaders, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { Usage, WireFormat } from '@jev/conversation';

// oxlint-disable-next-line no-explicit-any -- wire JSON, whose shape the rules check as they go
export type Json = any;

export interface ToolCall {
  readonly name: string;
  /** Text for a free-form tool. */
  readonly input: object | string;
  readonly namespace?: string;
  readonly id?: string;
}

/** One piece of what the model reads, whatever the format. A call's text is its arguments. */
export interface Part {
  readonly kind: 'system' | 'user' | 'assistant' | 'thinking' | 'call' | 'result' | 'other';
  readonly text: string;
  readonly id?: string;
  readonly name?: string;
}

export interface Reading {
  readonly model: string;
  readonly isStream: boolean;
  readonly tools: readonly { name: string; namespace?: string }[];
  readonly forcedTool?: string;
  readonly parts: readonly Part[];
}

export interface RecordedRequest {
  readonly method: string;
  /** With the query. */
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
  /** As they arrived, still compressed if they were. */
  readonly bytes: Buffer;
  /** Undefined unless it was JSON. */
  body?: Json;
  /** Whether the caller hung up before the answer was complete. */
  wasAborted: boolean;
}

/** A request for a reply, which passed every rule. */
export interface ModelRequest extends RecordedRequest, Reading {
  readonly format: WireFormat;
  /** How many replies its history holds. */
  readonly step: number;
  readonly results: readonly Part[];
  /** All the text that the model reads. */
  readonly text: string;
  /** Thinking blocks that `drop_block` removed. */
  readonly droppedThinking: number;
  /** What was billed; the output is filled in with the reply. */
  readonly usage: Usage;
  reply?: Reply;
}

export interface Reply {
  readonly text?: string;
  readonly calls?: readonly ToolCall[];
  /** False leaves out the signed thinking that a request with reasoning on otherwise gets. */
  readonly thinking?: false;
  /** Replaces the figures of the mock's own cache. */
  readonly usage?: Partial<Usage>;
  /** The pause before each streamed event but the first. */
  readonly eventGapMs?: number;
}

export type RawAnswer =
  | {
      readonly status: number;
      readonly headers?: OutgoingHttpHeaders;
      readonly body?: string | Buffer | object;
    }
  | ((response: ServerResponse, request: RecordedRequest) => unknown);

export type Script = (request: ModelRequest) => Reply | RawAnswer | Promise<Reply | RawAnswer>;

/** One position of the prompt, as the cache sees it. */
export interface Segment {
  readonly content: string;
  /** Set at a breakpoint. */
  readonly lifetime?: 'short' | 'long';
  /** Takes no place of its own in the look-back. */
  readonly continuesRun?: boolean;
}

export interface CacheRules {
  readonly minimumTokens: number;
  readonly lookBack: number;
  readonly minutes: { readonly short: number; readonly long: number };
  readonly billsWrites: boolean;
}

export interface Accepted extends Reading {
  readonly segments: readonly Segment[];
  readonly cacheRules: CacheRules;
  readonly droppedThinking?: number;
  /** The reply as one body, and as server-sent events. */
  render(reply: Reply, usage: Usage): { whole: Json; events: string[] };
}

export interface Dialect {
  readonly format: WireFormat;
  readonly path: RegExp;
  /** Throws a Refused for a request that the provider would not take. */
  accept(request: RecordedRequest): Accepted;
  errorBody(status: number, message: string): Json;
}
