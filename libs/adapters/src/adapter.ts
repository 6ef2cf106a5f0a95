import type { Changes, Conversation, Usage, WireFormat } from '@jev/conversation';

export type Headers = Readonly<Record<string, string | string[] | undefined>>;

/** What a request says outside its body. */
export interface Envelope {
  /** With its query. */
  readonly path: string;
  readonly headers: Headers;
}

export interface Rewritten {
  /** The very buffer that was read, when no change touches it. */
  readonly body: Buffer;
  readonly path: string;
  /** Headers that the changes need, over the client's. */
  readonly headers: Record<string, string>;
}

export interface CallReply {
  readonly contentType: string;
  readonly body: string;
}

export interface ParsedRequest {
  readonly conversation: Conversation;
  /** About how much memory it keeps alive. */
  readonly weight: number;
  /**
   * Has its conversation read texts from a later request, where they share them.
   * True if the conversation then needs its own body no more.
   */
  leanOn(later: ParsedRequest): boolean;
  /** Splices the changes into the original bytes. A stub whose result has changed is left out. */
  rewrite(changes: Changes): Rewritten;
  /** A reply that makes this call, as the model would have sent it. */
  replyWithCall(tool: string, input: Readonly<Record<string, unknown>>): CallReply;
}

export interface ReplySummary {
  readonly usage?: Usage;
  /** What a later history may know this reply by. */
  readonly marks: readonly string[];
  /** The provider's type for an error that it sent after a 200. */
  readonly error?: string;
  /** Its last event has been seen, at which some clients hang up. */
  readonly hasEnded?: boolean;
}

/** Watches a reply go by, streamed or whole. It never throws. */
export interface ReplyReader {
  push(chunk: Buffer): void;
  end(): ReplySummary;
}

export interface Adapter {
  readonly format: WireFormat;
  /**
   * Undefined for an unknown shape, which is relayed as it came. Throws only NestedTooDeep.
   * Given the conversation's previous request, it reads just what differs; any other is harmless.
   */
  read(body: Buffer, envelope: Envelope, previous?: ParsedRequest): Promise<ParsedRequest | undefined>;
  readReply(): ReplyReader;
  /** The same reply, reporting this many more input tokens. */
  addInputTokens(reply: AsyncIterable<Buffer>, tokens: number): AsyncIterable<Buffer>;
  /** Whether an error body says that thinking no longer matches the history before it. */
  isUnboundThinking(errorBody: Buffer): boolean;
}
