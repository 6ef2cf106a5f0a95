import { randomUUID } from 'node:crypto';
import type { Json, Patch } from '@jev/adapters/json';
import { isFromModel } from '@jev/conversation';
import { scaleContext } from '../context-size.ts';
import { patchLines } from '../lines.ts';
import type { Revision, Session } from '../transcript.ts';

const PAUSE = '[Paused while older tool results are set aside]';
const SESSION_FIELDS = ['sessionId', 'session_id'];
const LINK_FIELDS = ['parentUuid', 'leafUuid'];

const isThinking = (part: Json): boolean => part.get('type').string()?.endsWith('thinking') ?? false;

/** Thinking is signed over all that precedes it, so none that is left in the history would be accepted. */
function reviseContent(content: Json, { stubs }: Revision, patch: Patch): 'remove' | void {
  const parts = content.items();
  if (parts.length > 0 && parts.every(isThinking)) return 'remove';
  for (const part of parts) {
    const stub = stubs.get(part.get('tool_use_id').string() ?? '');
    if (stub !== undefined) patch.set(part, 'content', stub);
    else if (isThinking(part)) patch.remove(content, part.node);
  }
}

/** The parent of each line that was removed, by that line's uuid. */
type Removed = Map<unknown, string | null>;

const relinked = <Uuid>(uuid: Uuid, removed: Removed) => (removed.has(uuid) ? removed.get(uuid) : uuid);

function reviseLines(file: Buffer, session: Session, revision: Revision, removed: Removed): Promise<Buffer> {
  const lastReply = [...session.current.requests.values()].at(-1)?.id;
  return patchLines(file, (line, patch, start) => {
    for (const key of SESSION_FIELDS) if (line.get(key).isString) patch.set(line, key, revision.sessionId);
    if (start < session.currentStart) return;
    for (const key of LINK_FIELDS) {
      const uuid = line.get(key).string();
      if (removed.has(uuid)) patch.set(line, key, removed.get(uuid));
    }
    const type = line.get('type').string();
    if (type !== 'user' && type !== 'assistant') return;

    const message = line.get('message');
    if (lastReply && message.get('id').string() === lastReply) {
      scaleContext(message.get('usage'), revision.contextShare, patch);
    }
    const verdict = reviseContent(message.get('content'), revision, patch);
    const uuid = line.get('uuid').string();
    if (verdict && uuid) removed.set(uuid, relinked(line.get('parentUuid').string(), removed) ?? null);
    return verdict;
  });
}

/** A turn that is still calling tools must send its thinking back, so one that has lost it is ended. */
function closingLine(
  { current: { blocks }, lastLine }: Session,
  { sessionId }: Revision,
  removed: Removed,
): string {
  const kept = blocks.filter(({ kind }) => kind !== 'thinking');
  if (kept.length === blocks.length || kept.findLast(isFromModel)?.kind !== 'call') return '';
  const { uuid: lastUuid, isSidechain, agentId, cwd, version, timestamp } = lastLine ?? {};
  const uuid = randomUUID();
  const message = {
    id: uuid,
    type: 'message',
    role: 'assistant',
    model: '<synthetic>',
    content: [{ type: 'text', text: PAUSE }],
    usage: { input_tokens: 0, output_tokens: 0 },
  };
  const line = {
    parentUuid: relinked(lastUuid, removed),
    isSidechain,
    agentId,
    type: 'assistant',
    message,
    uuid,
    timestamp,
    cwd,
    sessionId,
    version,
  };
  return `${JSON.stringify(line)}\n`;
}

export async function writeClaudeCode(file: Buffer, session: Session, revision: Revision): Promise<Buffer> {
  const removed: Removed = new Map();
  const lines = await reviseLines(file, session, revision, removed);
  return Buffer.concat([lines, Buffer.from(closingLine(session, revision, removed))]);
}
