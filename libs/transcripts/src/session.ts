import { isClaudeCodeLine, readClaudeCode } from './claude-code/read.ts';
import { writeClaudeCode } from './claude-code/write.ts';
import { isCodexLine, readCodex } from './codex/read.ts';
import { writeCodex } from './codex/write.ts';
import { linesOf, NEWLINE, type Line } from './lines.ts';
import type { Revision, Session } from './transcript.ts';
import type { Fields } from './values.ts';

export const isSessionLine = (line: Fields): boolean => isClaudeCodeLine(line) || isCodexLine(line);

export const ARRAY_IS_NO_SESSION = `is a JSON array, but a session has one JSON object a line, as "jq -c '.[]'" prints them`;

function readerFor(content: Buffer) {
  for (const { value } of linesOf(content)) {
    if (value && isClaudeCodeLine(value)) return readClaudeCode;
    if (value && isCodexLine(value)) return readCodex;
  }
  return undefined;
}

/** A last line without its line end is only half written, which is no damage. */
function* notingDamage(lines: Iterable<Line>, onDamage: (line: number) => void): Generator<Line> {
  let number = 0;
  for (const line of lines) {
    number++;
    if (!line.value && line.bytes.at(-1) === NEWLINE && line.bytes.toString().trim()) onDamage(number);
    yield line;
  }
}

/** Undefined if no line is one of Claude Code's or Codex's. Lines that mean nothing to it are passed over. */
export const readSession = (
  content: Buffer,
  onDamage: (line: number) => void = () => {},
): Session | undefined => readerFor(content)?.(notingDamage(linesOf(content), onDamage));

export const writeSession = (content: Buffer, session: Session, revision: Revision): Promise<Buffer> =>
  (session.client === 'codex' ? writeCodex : writeClaudeCode)(content, session, revision);
