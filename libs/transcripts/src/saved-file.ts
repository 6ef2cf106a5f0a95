import { randomUUID } from 'node:crypto';
import { basename, dirname, join } from 'node:path';
import { UserError } from '@jev/config/user-error';
import { contextTokens } from '@jev/conversation';
import type { CompactResult, Message } from '@jev/library';
import { readContent } from './file.ts';
import { isList, messagesOf, readMessages, writeMessages } from './messages.ts';
import { readSession, writeSession } from './session.ts';
import type { Session } from './transcript.ts';

/** Tool output takes more tokens than this, so the room that a client is told of is really there. */
const CHARS_PER_TOKEN = 4;

export interface Copy {
  readonly content: Buffer;
  /** Beside the original, and named so that its client finds it. */
  readonly path: string;
  /** What the client resumes it by. */
  readonly sessionId?: string;
}

/** A transcript that can be compacted. */
export interface SavedFile {
  /** Undefined for an array of messages. */
  readonly session: Session | undefined;
  readonly messages: Message[];
  copyWith(result: CompactResult): Promise<Copy>;
}

function stubsOf({ messages, originals }: CompactResult): Map<string, string> {
  const stubbed = new Set(originals.map((original) => original.tool_use_id));
  const results = messages.flatMap(({ toolResults }) => toolResults ?? []);
  return new Map(
    results.filter((each) => stubbed.has(each.tool_use_id)).map((each) => [each.tool_use_id, each.text]),
  );
}

function pathOfCopy(path: string, oldId: string | undefined, newId: string): string {
  const name = basename(path).replace(/\.(gz|zst)$/i, '');
  const renamed =
    oldId && name.includes(oldId) ? name.replace(oldId, newId) : name.replace(/(\.[^.]*)?$/, '.compacted$1');
  return join(dirname(path), renamed);
}

function contextShareAfter({ stats }: CompactResult, { current }: Session): number {
  const last = [...current.requests.values()].at(-1);
  const freed = (stats.charsBefore - stats.charsAfter) / CHARS_PER_TOKEN;
  return last ? Math.max(stats.charsAfter / stats.charsBefore, 1 - freed / contextTokens(last.usage)) : 1;
}

export async function openSavedFile(path: string, warn: (message: string) => void): Promise<SavedFile> {
  const content = await readContent(path);
  if (isList(content)) {
    return {
      session: undefined,
      messages: readMessages(content, path),
      copyWith: async (result) => ({
        content: await writeMessages(content, stubsOf(result)),
        path: pathOfCopy(path, undefined, ''),
      }),
    };
  }
  const session = readSession(content, (line) =>
    warn(`line ${line} of ${path} is damaged, and stays as it is`),
  );
  if (!session)
    throw new UserError(`${path} is not a Claude Code or Codex transcript, nor a JSON array of messages`);
  return {
    session,
    messages: messagesOf(session.current.blocks),
    async copyWith(result) {
      const sessionId = randomUUID();
      const revision = {
        sessionId,
        stubs: stubsOf(result),
        contextShare: contextShareAfter(result, session),
      };
      return {
        content: await writeSession(content, session, revision),
        path: pathOfCopy(path, session.id, sessionId),
        sessionId,
      };
    },
  };
}
