import type { Draft, RequestWriter } from '../../format.ts';
import { SOURCE } from '../../request/blocks.ts';
import { breakpointSetter, setModel } from '../openai.ts';

/** A user message starts a new turn, at which the model forgets its reasoning unless told to keep it. */
const keepsReasoning = ({ document }: Draft): boolean =>
  document.field('reasoning').get('context').is('"all_turns"');

export const writer: RequestWriter = {
  hintSettings: (draft) => `${keepsReasoning(draft)}`,

  addHint(draft, end, text) {
    const last = draft.blocks[end - 1]!;
    const role = keepsReasoning(draft) || last.kind === 'prompt' ? 'user' : 'developer';
    draft.patch.insertAfter(
      draft.entryOf(last),
      JSON.stringify({ type: 'message', role, content: [{ type: 'input_text', text }] }),
    );
  },

  stub: (draft, result, text) => draft.patch.replace(draft.valueOf(result).get('output'), text),

  removeThinking({ document, patch }, blocks) {
    for (const block of blocks) patch.remove(document.field('input'), block[SOURCE].node);
  },

  setBreakpoints: breakpointSetter('input_text', 'output'),

  chooseTool({ document, patch }, choice, tool) {
    const type = tool?.type === 'freeform' ? 'custom' : 'function';
    patch.set(document.root, 'tool_choice', choice === 'none' ? choice : { type, name: choice.force });
  },

  setModel,
};
