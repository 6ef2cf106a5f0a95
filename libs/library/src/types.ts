export type Role = 'user' | 'assistant';

/** A call that the model made. Claude Code also copies its outcome into `text` and `isError`. */
export interface ToolUse {
  tool_use_id: string;
  tool: string;
  input: Record<string, unknown>;
  text?: string;
  isError?: boolean;
}

export interface ToolResult {
  tool_use_id: string;
  text: string;
  isError?: boolean;
  /** Set it if the result also holds what `text` does not show, such as an image. It then stays whole. */
  hasMedia?: boolean;
}

/** Any other fields of a message are carried over. */
export interface Message {
  role: Role;
  text: string;
  toolUses: ToolUse[];
  toolResults?: ToolResult[];
}

/** A call that has exactly one result. */
export interface ToolCall {
  /** `t1` for the first; Jev's questions about it are `call_t1` and `result_t1`. */
  id: string;
  tool_use_id: string;
  tool: string;
  input: Record<string, unknown>;
  /** The index of the message that holds the call. */
  callIndex: number;
  /** The index of the message that holds its result. */
  resultIndex: number;
  resultChars: number;
  isError: boolean;
  /** Whether the result must stay whole, whatever it scores. */
  pinned: boolean;
}

/** Both from 0 to 1. */
export interface CallAnswer {
  /** How likely the call is to bear on the work that remains. */
  keepCall: number;
  /** How likely its result is to be needed word for word. */
  keepResult: number;
}

/** `drop_result` leaves a stub, and `drop_call` a one-line note. The call itself always stays. */
export type CallAction = 'keep' | 'drop_result' | 'drop_call';

export interface CallDecision extends CallAnswer {
  id: string;
  tool: string;
  action: CallAction;
  reason: 'pinned' | 'kept' | 'result_dropped' | 'call_dropped';
}

export interface CompactOptions {
  /** What the work is for. By default, the last three prompts. */
  goal?: string;
  /** What the user asked of this compaction. It is put before the goal. */
  instructions?: string;
  /** A result that Jev scores this high stays. Default 0.5. */
  keepThreshold?: number;
  /**
   * The best-ranked results stay until they fill this share of the unpinned text. Default 0.2,
   * or 0 for Jev's scores when `keepThreshold` is given.
   */
  keepShare?: number;
  /** This many messages at the end stay as they are, as does the first. Default 6. */
  preserveRecentMessages?: number;
  /** Tools whose results always stay, besides skills and the user's own answers. */
  protectedTools?: readonly string[];
  /** The size of what Jev is shown. Default 25,000. */
  maxStateTokens?: number;
  /** That and one batch of questions. Default 30,000. */
  maxRequestTokens?: number;
  /** How much of a result's start stays before its stub. Default 300. */
  truncateHeadChars?: number;
  /** Whether a call that no longer matters gets one line instead of a stub. Default true. */
  oneLineNotes?: boolean;
  /** One line that tells the model how your program serves the entry of `originals` with this id. */
  wayBack?: (id: string) => string;
}

export type ResolvedCompactOptions = Required<
  Pick<
    CompactOptions,
    | 'goal'
    | 'keepThreshold'
    | 'preserveRecentMessages'
    | 'maxStateTokens'
    | 'maxRequestTokens'
    | 'truncateHeadChars'
  >
>;

/** A result that was set aside. */
export interface Original {
  /** The same whenever this result is set aside. */
  id: string;
  tool_use_id: string;
  text: string;
}

export interface CompactStats {
  messagesBefore: number;
  messagesAfter: number;
  charsBefore: number;
  charsAfter: number;
  calls: number;
  kept: number;
  resultsDropped: number;
  callsDropped: number;
  pinned: number;
  stateTokens: number;
  /** How far the history was shortened for Jev. Empty if Jev was not asked. */
  stateStage: string;
  requests: number;
  ms: number;
}

export interface CompactResult {
  /** One for each message given, and the very same object if nothing in it changed. */
  messages: Message[];
  decisions: CallDecision[];
  originals: Original[];
  stats: CompactStats;
}

export interface FittedState {
  state: { goal: string; history: readonly object[] };
  tokens: number;
  stage: string;
}
