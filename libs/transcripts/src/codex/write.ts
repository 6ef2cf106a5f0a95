import type { Json, Patch } from '@jev/adapters/json';
import { scaleContext } from '../context-size.ts';
import { patchLines } from '../lines.ts';
import type { Revision, Session } from '../transcript.ts';

const SESSION_FIELDS = ['id', 'session_id', 'thread_id'];

function stubOutput(item: Json, { stubs }: Revision, patch: Patch): void {
  const stub = stubs.get(item.get('call_id').string() ?? '');
  if (stub !== undefined && item.get('output').exists) patch.set(item, 'output', stub);
}

/** Reasoning stays, as it is not bound to what precedes it. */
export function writeCodex(file: Buffer, session: Session, revision: Revision): Promise<Buffer> {
  const lastCount = file.lastIndexOf('"last_token_usage"');
  return patchLines(file, (line, patch, start) => {
    const payload = line.get('payload');
    for (const key of SESSION_FIELDS) {
      if (session.id && payload.get(key).string() === session.id) patch.set(payload, key, revision.sessionId);
    }
    if (start < session.currentStart) return;
    const type = line.get('type').string();
    if (type === 'response_item') stubOutput(payload, revision, patch);
    for (const item of payload.get('replacement_history').items()) stubOutput(item, revision, patch);
    if (start <= lastCount && lastCount < start + line.node.end) {
      scaleContext(payload.get('info').get('last_token_usage'), revision.contextShare, patch);
    }
  });
}
