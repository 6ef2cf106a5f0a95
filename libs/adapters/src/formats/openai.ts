// What Responses and Chat Completions have in common.
import { isFromModel, type Usage } from '@jev/conversation';
import type { Draft, RequestView, RequestWriter } from '../format.ts';
import type { Json } from '../json/json.ts';
import { memberText } from '../json/patch.ts';
import { count } from '../reply/values.ts';
import { SOURCE, type SourcedBlock, type Speaker } from '../request/blocks.ts';

const MARKER_KEY = 'prompt_cache_breakpoint';
const MARKER = { mode: 'explicit' };

export const SPEAKERS = new Map<unknown, Speaker>([
  ['user', 'user'],
  ['assistant', 'model'],
  ['system', 'system'],
  ['developer', 'system'],
]);

export const toolChoiceOf = ({ document }: RequestView) =>
  !document.field('tool_choice').exists || document.field('tool_choice').string() === 'auto'
    ? 'auto'
    : 'decided';

export const endsOnInput = ({ blocks }: RequestView): boolean =>
  blocks.length > 0 && !isFromModel(blocks.at(-1)!);

/** `content` is the list of parts that the blocks came from: one each, or all for a result. */
export function withBreakpoints(blocks: SourcedBlock[], content: Json): SourcedBlock[] {
  content.items().forEach((part, index) => {
    const source = (blocks[index] ?? blocks[0])?.[SOURCE];
    if (source && part.get(MARKER_KEY).exists) source.breakpoint = { lifetime: 'short', holder: part.node };
  });
  return blocks;
}

/** Markers sit on content parts, of type `partType`. A result keeps its parts under `resultKey`. */
export function breakpointSetter(partType: string, resultKey: string): RequestWriter['setBreakpoints'] {
  function mark(draft: Draft, block: SourcedBlock): void {
    const value = block.kind === 'result' ? draft.valueOf(block).get(resultKey) : draft.valueOf(block);
    if (value.isString || draft.stubbed.has(block)) {
      draft.patch.listParts(value, partType).members.push(memberText(MARKER_KEY, MARKER));
    } else if (!block[SOURCE].breakpoint) {
      draft.patch.set(value.isArray ? value.item(-1) : value, MARKER_KEY, MARKER);
    }
  }

  /** Tools, top-level instructions and the model's own output have no part that takes one. */
  const isMarkable = (draft: Draft, block: SourcedBlock): boolean =>
    block.kind === 'result'
      ? block.isPlainText
      : !isFromModel(block) && draft.entryOf(block).get('content').exists;

  return (draft, wanted, marked) => {
    for (const block of marked) {
      if (!wanted.has(block))
        draft.patch.delete(draft.valueOf(block).at(block[SOURCE].breakpoint!.holder), MARKER_KEY);
    }
    for (const block of wanted.keys()) if (isMarkable(draft, block)) mark(draft, block);
  };
}

export const setModel: RequestWriter['setModel'] = ({ document, patch }, model) =>
  patch.set(document.root, 'model', model);

export interface InputDetails {
  cached_tokens?: number;
  cache_write_tokens?: number;
  cache_write_tokens_details?: { ttl_12h_tokens?: number };
}

/** OpenAI's input count includes the tokens that were read from the cache and written to it. */
export function usageOf(input: unknown, details: InputDetails | undefined, output: unknown): Usage {
  const [cacheRead, written] = [count(details?.cached_tokens), count(details?.cache_write_tokens)];
  const cacheWriteLong = Math.min(written, count(details?.cache_write_tokens_details?.ttl_12h_tokens));
  const uncached = count(count(input) - cacheRead - written);
  return {
    input: uncached,
    cacheRead,
    cacheWrite: written - cacheWriteLong,
    cacheWriteLong,
    output: count(output),
  };
}
