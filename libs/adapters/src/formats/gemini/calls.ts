import { digest } from '@jev/conversation';
import type { Json } from '../../json/json.ts';

/** Gemini may give a call no id, and clients then make one up, so a call is known by what it asks. */
export const callMark = (name: unknown, args: unknown): string => digest(JSON.stringify([name, args ?? {}]));

/** A call's id is its place in the history. */
export const callId = (entry: number, part: number): string => `call-${entry}-${part}`;

/** For each part of a content, the id of the call in the content before it that the part answers. */
export function answeredCalls(parts: Json[], entry: number, history: Json): (string | undefined)[] {
  const asked = entry
    ? history
        .item(entry - 1)
        .get('parts')
        .items()
    : [];
  const open = new Map(asked.map((part, index) => [callId(entry - 1, index), part.get('functionCall')]));
  const take = (response: Json, key: string) => {
    for (const [id, call] of response.get(key).exists ? open : []) {
      if (call.get(key).source() === response.get(key).source() && open.delete(id)) return id;
    }
    return undefined;
  };
  return parts.map(
    (part) => take(part.get('functionResponse'), 'id') ?? take(part.get('functionResponse'), 'name'),
  );
}
