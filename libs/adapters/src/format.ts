import type { CacheLifetime, Conversation, Overrides, Tool, Usage, WireFormat } from '@jev/conversation';
import type { CallReply, Envelope } from './adapter.ts';
import type { JsonDocument } from './json/document.ts';
import type { Json } from './json/json.ts';
import type { Patch } from './json/patch.ts';
import type { SourcedBlock } from './request/blocks.ts';

/** All that is particular to one wire format. The shared code around it makes an Adapter of it. */
export interface Format {
  readonly name: WireFormat;
  readonly reader: RequestReader;
  readonly writer: RequestWriter;
  readonly replies: Replies;
}

/** What one item of a top-level field, or a whole field that is no array, holds. */
export interface Entry {
  readonly blocks: readonly SourcedBlock[];
  readonly tools?: readonly Tool[];
  readonly hides?: 'history' | 'task';
}

export interface RequestView {
  readonly document: JsonDocument;
  readonly envelope: Envelope;
  readonly blocks: readonly SourcedBlock[];
}

export type Traits = Pick<
  Conversation,
  'model' | 'purpose' | 'hasHiddenHistory' | 'toolChoice' | 'isThinking' | 'acceptsHint'
> & {
  /** A breakpoint that the request asks for at its end, without marking a block. */
  readonly automaticBreakpoint?: CacheLifetime;
};

/** Each method may throw NotUnderstood. */
export interface RequestReader {
  readonly historyField: string;
  /** In cache order. */
  readonly preambleFields: Readonly<Record<string, (value: Json) => Entry>>;
  /** May look back in `history` from `index`, never ahead. */
  readEntry(entry: Json, index: number, history: Json): Entry;
  readTraits(request: RequestView): Traits;
}

/** A request being rewritten. */
export interface Draft extends RequestView {
  readonly patch: Patch;
  readonly headers: Record<string, string>;
  readonly stubbed: ReadonlySet<SourcedBlock>;
  path: string;
  /** The block's own value, and the item of its field that holds it. */
  valueOf(block: SourcedBlock): Json;
  entryOf(block: SourcedBlock): Json;
}

export interface RequestWriter {
  /** Adds text to the request that ended before block `end`. */
  addHint(draft: Draft, end: number, text: string): void;
  /** Whatever outside the history decides how a hint is written. */
  hintSettings?(draft: Draft): string;
  /** `text` is a JSON string. */
  stub(draft: Draft, result: SourcedBlock, text: Buffer): void;
  chooseTool(draft: Draft, choice: NonNullable<Overrides['toolChoice']>, tool: Tool | undefined): void;
  setModel(draft: Draft, model: string): void;
  removeThinking?(draft: Draft, blocks: ReadonlySet<SourcedBlock>): void;
  /** Whether the request can ask the provider for it. If not, the thinking is removed instead. */
  dropUnboundThinking?(draft: Draft): boolean;
  /** Leaves exactly these breakpoints. `marked` holds the blocks that the client put one on. */
  setBreakpoints?(
    draft: Draft,
    wanted: ReadonlyMap<SourcedBlock, CacheLifetime>,
    marked: readonly SourcedBlock[],
  ): void;
}

/** What has been seen of a reply so far. */
export interface ReplyNotes {
  usage?: Usage;
  error?: string;
  hasEnded?: boolean;
  prose: string;
  readonly signatures: string[];
  readonly calls: string[];
}

export interface Replies {
  /** Stream events that are large and tell nothing, by their `event:` name. */
  readonly ignoredEvents?: ReadonlySet<string>;
  /** Takes a stream event or a whole reply, unchecked: it may throw on a wrong shape. */
  note(event: never, notes: ReplyNotes): void;
  /** The numbers in an event or whole reply that grow with the prompt. */
  inputCounts(event: Json): Json[];
  writeCall(request: RequestView, model: string, tool: string, input: object): CallReply;
  readonly unboundThinkingError?: string;
}
