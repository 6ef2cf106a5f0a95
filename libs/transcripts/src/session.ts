import { isClaudeCodeLine, readClaudeCode } from './claude-code/read.ts';
import { writeClaudeCode } from './claude-code/write.ts';
import { isCodexLine, readCodex } from './codex/read.ts';
import { writeCodex } from './codex/write.ts';
import { linesOf } from './lines.ts';
import type { Revision, Session } from './transcript.ts';

/** Undefined if no line is one of Claude Code's or Codex's. Lines that mean nothing to it are passed over. */
export function readSession(content: Buffer): Session | undefined {
  for (const { value } of linesOf(content)) {
    if (value && isClaudeCodeLine(value)) return readClaudeCode(linesOf(content));
    if (value && isCodexLine(value)) return readCodex(linesOf(content));
  }
  return undefined;
}

export const writeSession = (content: Buffer, session: Session, revision: Revision): Promise<Buffer> =>
  (session.client === 'codex' ? writeCodex : writeClaudeCode)(content, session, revision);
