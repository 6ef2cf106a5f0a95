export const WIRE_FORMATS = ['messages', 'responses', 'chat', 'gemini'] as const;
export type WireFormat = (typeof WIRE_FORMATS)[number];

interface Sized {
  /** About as many bytes as the block's text takes; known without decoding it. */
  readonly size: number;
}

/** What the user typed. */
export interface Prompt extends Sized {
  readonly kind: 'prompt';
}

/** System and developer text, tool definitions, and notes that the client attached. */
export interface Instruction extends Sized {
  readonly kind: 'instruction';
}

/** What the model said. */
export interface Prose extends Sized {
  readonly kind: 'prose';
}

/** Hidden reasoning. Its size counts the signature, which grows with what it hides. */
export interface Thinking extends Sized {
  readonly kind: 'thinking';
  /** The digest of its signature. */
  readonly mark: string;
}

/** Its text is the arguments: JSON, or free text for a free-form tool. */
export interface Call extends Sized {
  readonly kind: 'call';
  readonly id: string;
  readonly name: string;
  readonly namespace?: string;
  /** Identifies the call in place of its id, where the provider gives calls none. */
  readonly mark?: string;
}

export interface Result extends Sized {
  readonly kind: 'result';
  /** The id of the call that it answers. */
  readonly id: string;
  readonly isError: boolean;
  /** False when it holds an image, a tool reference or the like, or is too long to be decoded whole. */
  readonly isPlainText: boolean;
}

/** Media, server tools and whatever else is relayed without being understood. Its text is empty. */
export interface Opaque extends Sized {
  readonly kind: 'opaque';
  readonly from: 'client' | 'model';
  /** Set when it stands for history that the provider has summarised. */
  readonly mark?: string;
}

export type Block = Prompt | Instruction | Prose | Thinking | Call | Result | Opaque;

export interface Tool extends Sized {
  readonly name: string;
  readonly description: string;
  readonly namespace?: string;
  /** `hosted` tools run at the provider; `freeform` ones take text instead of JSON. */
  readonly type: 'function' | 'freeform' | 'hosted';
  /** Declared, but hidden from the model until it searches for it. */
  readonly isDeferred: boolean;
  /** Whether the format's tool choice can name it. */
  readonly isForceable: boolean;
  /** Set when the tool is known to take no open argument: the values that each argument may take. */
  readonly closedArguments?: Readonly<Record<string, readonly (string | number | boolean)[]>>;
}

/** `short` is the provider's default lifetime; `long` the one that costs more to write. */
export type CacheLifetime = 'short' | 'long';

/** The prefix up to and including this block is written to the provider's cache. */
export interface Breakpoint {
  readonly part: 'preamble' | 'history';
  readonly block: number;
  readonly lifetime: CacheLifetime;
}

/** One request to the model. A history holds a step per reply, and one for the request being made. */
export interface Step {
  /** How many blocks the request carried; its reply starts at this index. */
  readonly end: number;
  /** A hash of the prose and call ids in those blocks. */
  readonly anchor: string;
  /** Whether a prompt, and whether any result, came in since the previous reply. */
  readonly hasPrompt: boolean;
  readonly hasResults: boolean;
  /** Tells its reply from others at the same anchor. The last step has none yet. */
  readonly reply?: ReplyIdentity;
}

export interface ReplyIdentity {
  /** The reply's first signature, else its first call id, else the digest of its prose. */
  readonly mark: string;
  readonly isSigned: boolean;
}

/**
 * A request as the client wrote it, before any edit.
 * Blocks and tools that a conversation's previous request also held are the same objects,
 * so a WeakMap keyed by them keeps work from being done twice.
 */
export interface Conversation {
  readonly format: WireFormat;
  readonly model: string;
  /** Side requests are the client's own errands: a title, a summary, a token count. */
  readonly purpose: 'turn' | 'side';
  /** The provider holds or rewrites part of the history, so this is not what the model reads. */
  readonly hasHiddenHistory: boolean;
  /** Part of the task came encrypted from another agent, so what to do next cannot be judged. */
  readonly hasHiddenTask: boolean;
  readonly toolChoice: 'auto' | 'decided';
  /** Whether the request turns hidden reasoning on. */
  readonly isThinking: boolean;
  /** Whether a hint could be added at the end without breaking the format's rules. */
  readonly acceptsHint: boolean;
  readonly tools: readonly Tool[];
  /** What precedes the history in cache order: each top-level tool, then the system text. */
  readonly preamble: readonly Instruction[];
  readonly blocks: readonly Block[];
  /** Never empty; the last is this request. */
  readonly steps: readonly Step[];
  /** The ones that the client set, in cache order. */
  readonly breakpoints: readonly Breakpoint[];
  /** Decodes a block of the preamble or the history on each call. Of a text of megabytes it gives the ends. */
  textOf(block: Block): string;
}
