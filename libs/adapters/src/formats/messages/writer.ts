import type { CacheLifetime } from '@jev/conversation';
import type { Draft, RequestWriter } from '../../format.ts';
import { memberText } from '../../json/patch.ts';
import { SOURCE, type SourcedBlock } from '../../request/blocks.ts';
import { lastUserMessage } from './reader.ts';

const BINDING_BETA = 'thinking-binding-controls-2026-08-01';
const MARKERS = { short: { type: 'ephemeral' }, long: { type: 'ephemeral', ttl: '1h' } };

const holderOf = (draft: Draft, block: SourcedBlock) =>
  draft.valueOf(block).at(block[SOURCE].breakpoint?.holder ?? block[SOURCE].node);

function mark(draft: Draft, block: SourcedBlock, lifetime: CacheLifetime): void {
  const holder = draft.stubbed.has(block) ? draft.valueOf(block) : holderOf(draft, block);
  const marker = holder.get('cache_control');
  if (holder.isString)
    draft.patch.listParts(holder, 'text').members.push(memberText('cache_control', MARKERS[lifetime]));
  else if (!marker.isObject) draft.patch.set(holder, 'cache_control', MARKERS[lifetime]);
  // The client's marker may say more than its lifetime, such as its scope.
  else if (block[SOURCE].breakpoint?.lifetime !== lifetime)
    draft.patch.set(marker, 'ttl', lifetime === 'long' ? '1h' : '5m');
}

export const writer: RequestWriter = {
  addHint(draft, end, text) {
    const content = lastUserMessage(draft, end)?.get('content');
    const part = JSON.stringify({ type: 'text', text });
    if (content?.isString) draft.patch.listParts(content, 'text').laterParts.push(part);
    else if (content) draft.patch.append(content, part);
  },

  stub: (draft, result, text) => draft.patch.replace(draft.valueOf(result).get('content'), text),

  removeThinking(draft, blocks) {
    const nodes = new Set([...blocks].map((block) => block[SOURCE].node));
    for (const block of blocks) {
      const message = draft.entryOf(block);
      const content = message.get('content');
      // An empty message is refused, so one that held only thinking goes whole.
      if (content.node.children?.every((part) => nodes.has(part)))
        draft.patch.remove(draft.document.field('messages'), message.node);
      else draft.patch.remove(content, block[SOURCE].node);
    }
  },

  dropUnboundThinking({ document, envelope, patch, headers }) {
    const thinking = document.field('thinking');
    if (!['adaptive', 'enabled'].includes(thinking.get('type').text())) return false;
    patch.set(thinking, 'block_binding', { prefix_mismatch_behavior: 'drop_block' });
    const betas = String(envelope.headers['anthropic-beta'] ?? '');
    if (!betas.includes(BINDING_BETA))
      headers['anthropic-beta'] = betas ? `${betas},${BINDING_BETA}` : BINDING_BETA;
    return true;
  },

  setBreakpoints(draft, wanted, marked) {
    draft.patch.delete(draft.document.root, 'cache_control');
    for (const block of marked)
      if (!wanted.has(block)) draft.patch.delete(holderOf(draft, block), 'cache_control');
    for (const [block, lifetime] of wanted) mark(draft, block, lifetime);
  },

  chooseTool({ document, patch }, choice) {
    if (choice === 'none') return patch.set(document.root, 'tool_choice', { type: 'none' });
    const isSerial = document.field('tool_choice').get('disable_parallel_tool_use').is('true');
    patch.set(document.root, 'tool_choice', {
      type: 'tool',
      name: choice.force,
      disable_parallel_tool_use: isSerial || undefined,
    });
  },

  setModel: ({ document, patch }, model) => patch.set(document.root, 'model', model),
};
