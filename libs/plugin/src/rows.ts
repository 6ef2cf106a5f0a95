import type { Message, ToolResult } from '@jev/library';

const REMINDER = '<system-reminder>';
const KNOWN_PARTS = new Set(['text', 'tool_use', 'thinking', 'redacted_thinking']);

interface ApiPart {
  readonly type: string;
  readonly text?: string;
  readonly tool_use_id?: string;
  readonly content?: string | readonly ApiPart[];
}

/** The history as the model is sent it. It shows what Claude Code's own rows leave out. */
export interface ApiMessage {
  readonly role: string;
  readonly content: string | readonly ApiPart[];
}

const partsOf = (content: ApiPart['content'] = []): readonly ApiPart[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content;

/** A row shows nothing of thinking, nor of a server tool's blocks, so the two cannot be told apart. */
export const hasServerTools = (history: readonly ApiMessage[]): boolean =>
  history.some(
    ({ role, content }) =>
      role === 'assistant' && partsOf(content).some(({ type }) => !KNOWN_PARTS.has(type)),
  );

/** The text sent for each result that is all text, and that has nothing but results beside it. */
export function sentTexts(history: readonly ApiMessage[]): Map<string, string> {
  const texts = new Map<string, string>();
  for (const parts of history.map(({ content }) => partsOf(content))) {
    if (parts.some(({ type }) => type !== 'tool_result')) continue;
    for (const { tool_use_id = '', content } of parts) {
      const inner = partsOf(content);
      if (inner.every(({ type }) => type === 'text'))
        texts.set(tool_use_id, inner.map(({ text }) => text).join('\n'));
    }
  }
  return texts;
}

/**
 * What Claude Code attached after a result: a hook's output, or a message typed during the turn.
 * It is lost with the row unless it is carried over. Undefined if it cannot be told from the result.
 */
export function attachedTo(
  { tool_use_id, text }: ToolResult,
  sent: ReadonlyMap<string, string>,
): string | undefined {
  const whole = sent.get(tool_use_id);
  const own = whole?.split(REMINDER, text.split(REMINDER).length).join(REMINDER);
  const isSame = own !== undefined && own.replace(/\s+/g, '') === text.replace(/\s+/g, '');
  return isSame ? whole!.slice(own.length) : undefined;
}

export const isThinking = ({ role, text, toolUses }: Message): boolean =>
  role === 'assistant' && !text && toolUses.length === 0;

/** Claude Code gives each block a row, so the same few exchanges take more rows than messages. */
export function rowsInLast(rows: readonly Message[], messages: number): number {
  let changes = 0;
  return (
    rows.length - 1 - rows.findLastIndex((row, at) => row.role !== rows[at + 1]?.role && ++changes > messages)
  );
}
