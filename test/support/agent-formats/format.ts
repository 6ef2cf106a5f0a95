import type { Json, ToolCall } from '../mock-provider/index.ts';

export type MadeCall = ToolCall & { readonly id: string };

export interface ToolResult {
  readonly call: MadeCall;
  readonly text: string;
}

export interface AgentTool {
  readonly name: string;
  readonly description: string;
  readonly parameters: object;
}

export interface Setup {
  readonly model: string;
  readonly session: string;
  readonly system: string;
  /** The client's own tools and the test's. */
  readonly tools: readonly AgentTool[];
  readonly offersRecall: boolean;
  readonly stream: boolean;
  readonly thinking: boolean;
}

/** How the best-known client of one wire format writes its requests. A history is a list of native items. */
export interface ClientFormat {
  readonly defaultModel: string;
  readonly tools: readonly AgentTool[];
  prompt(text: string): Json[];
  results(results: readonly ToolResult[]): Json[];
  request(
    setup: Setup,
    history: readonly Json[],
  ): { path: string; headers: Record<string, string>; body: Json };
  /** Undefined for a stream that did not reach its end. */
  replyFromEvents(events: Json[]): Json[] | undefined;
  replyFromBody(body: Json): Json[];
  read(reply: Json[]): { text: string; calls: MadeCall[] };
}

/** A tool that takes one string. */
export const tool = (name: string, description: string, argument: string): AgentTool => ({
  name,
  description,
  parameters: { type: 'object', properties: { [argument]: { type: 'string' } }, required: [argument] },
});

export const recallTool = (name: string) => tool(name, 'Returns a tool result that was set aside.', 'id');

export const DESCRIPTIONS = {
  shell: 'Runs a shell command and returns its output.',
  read: 'Reads a file from the disk.',
  search: 'Searches the contents of files for a pattern.',
  edit: 'Changes the text of a file.',
};
