import type { Conversation, Edit } from '@jev/conversation';

/** Where a history's results and reasoning are, as indexes into its blocks. */
interface Places {
  readonly byCallId: Map<string, number[]>;
  readonly byMark: Map<string, number[]>;
  readonly resultsBySize: Map<number, number[]>;
}

const known = new WeakMap<Conversation, Places>();

const note = <Key>(places: Map<Key, number[]>, key: Key, at: number) =>
  places.get(key)?.push(at) ?? places.set(key, [at]);

export function placesIn(conversation: Conversation): Places {
  if (known.has(conversation)) return known.get(conversation)!;
  const places: Places = { byCallId: new Map(), byMark: new Map(), resultsBySize: new Map() };
  conversation.blocks.forEach((block, at) => {
    if (block.kind === 'thinking') note(places.byMark, block.mark, at);
    if (block.kind !== 'result') return;
    note(places.byCallId, block.id, at);
    note(places.resultsBySize, block.size, at);
  });
  known.set(conversation, places);
  return places;
}

/** The blocks that these edits cut, in order. */
export function placesCut(conversation: Conversation, edits: readonly Edit[]): number[] {
  const { byCallId, byMark } = placesIn(conversation);
  const places = edits.flatMap((edit) => {
    if (edit.kind === 'stubs') return edit.stubs.flatMap(({ callId }) => byCallId.get(callId) ?? []);
    return edit.kind === 'remove_thinking' ? edit.marks.flatMap((mark) => byMark.get(mark) ?? []) : [];
  });
  return [...new Set(places)].sort((a, b) => a - b);
}
