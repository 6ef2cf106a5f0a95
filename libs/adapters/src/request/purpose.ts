import { isFromModel } from '@jev/conversation';
import type { RequestView } from '../format.ts';
import { SOURCE } from './blocks.ts';

/** How the clients open the requests for summaries, titles and suggestions, which nothing else marks. */
const ERRAND = new RegExp(
  [
    'CRITICAL: Respond with TEXT ONLY',
    'Your task is to create a detailed summary of',
    '\\[SUGGESTION MODE',
    'You are performing a CONTEXT CHECKPOINT COMPACTION',
    'Generate a title for this conversation',
    'First, reason in your scratchpad. Then, generate the <state_snapshot>',
  ]
    .map((opening) => `^"${opening}`)
    .join('|'),
);

/** Whether the client, not the user, wrote a prompt that the request ends on. */
export function isErrand({ document, blocks }: RequestView): boolean {
  return blocks.slice(blocks.findLastIndex(isFromModel) + 1).some(({ kind, [SOURCE]: { field, texts } }) => {
    return kind === 'prompt' && ERRAND.test(document.field(field).at(texts[0]!).source(100));
  });
}
