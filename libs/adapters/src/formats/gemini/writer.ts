import type { RequestWriter } from '../../format.ts';
import { MODEL_IN_PATH, resultBody } from './reader.ts';

export const writer: RequestWriter = {
  addHint: (draft, end, text) =>
    draft.patch.append(draft.entryOf(draft.blocks[end - 1]!).get('parts'), JSON.stringify({ text })),

  stub(draft, result, text) {
    const body = resultBody(draft.valueOf(result));
    const key = result.kind === 'result' && result.isError ? 'error' : 'output';
    draft.patch.replace(body, body.isString ? text : `{"${key}":${text}}`);
  },

  chooseTool({ document, patch }, choice) {
    const functionCallingConfig =
      choice === 'none' ? { mode: 'NONE' } : { mode: 'ANY', allowedFunctionNames: [choice.force] };
    const config = document.field('toolConfig');
    if (config.isObject) patch.set(config, 'functionCallingConfig', functionCallingConfig);
    else patch.set(document.root, 'toolConfig', { functionCallingConfig });
  },

  setModel(draft, model) {
    draft.path = draft.path.replace(MODEL_IN_PATH, () => encodeURIComponent(model));
  },
};
