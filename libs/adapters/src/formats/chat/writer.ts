import type { RequestWriter } from '../../format.ts';
import { breakpointSetter, setModel } from '../openai.ts';

export const writer: RequestWriter = {
  addHint: (draft, end, text) =>
    draft.patch.insertAfter(
      draft.entryOf(draft.blocks[end - 1]!),
      JSON.stringify({ role: 'user', content: text }),
    ),

  stub: (draft, result, text) => draft.patch.replace(draft.valueOf(result).get('content'), text),

  setBreakpoints: breakpointSetter('text', 'content'),

  chooseTool({ document, patch }, choice, tool) {
    const type = tool?.type === 'freeform' ? 'custom' : 'function';
    patch.set(
      document.root,
      'tool_choice',
      choice === 'none' ? choice : { type, [type]: { name: choice.force } },
    );
  },

  setModel,
};
