import { claudeTraits } from './claude-models.ts';
import { blocksOf, hasBeta, isThinking } from './messages-rules.ts';
import type { Json, RecordedRequest } from './types.ts';
import { demand, newId, seal, sha, unseal } from './wire.ts';

export const BINDING_BETA = 'thinking-binding-controls-2026-08-01';

/** Starts the id of a call that came with thinking, so that the loss of that thinking shows. */
export const THOUGHT_CALL = 'toolu_think';

const MISMATCH =
  'Invalid `signature` in `thinking` block. The block is bound to a different conversation. Remove the block, or set `thinking.block_binding.prefix_mismatch_behavior` to "drop_block".';

/** A tool or a block, in the order that the model reads them. */
export interface Position {
  readonly path: string;
  readonly role: string;
  readonly block: Json;
  readonly content: string;
}

export const isThinkingOn = ({ thinking }: Json): boolean => /^(adaptive|enabled)$/.test(thinking?.type);

function checkOpenTurn(body: Json): void {
  const latest = blocksOf(body.messages.findLast((message: Json) => message.role === 'assistant')?.content);
  demand(
    !isThinkingOn(body) ||
      !latest.some((block) => block.id?.startsWith(THOUGHT_CALL)) ||
      latest.some(isThinking),
    '`thinking` or `redacted_thinking` blocks in the latest assistant message cannot be modified.',
  );
}

/**
 * A signature names its own block, the thinking block before it, and a hash of all else before it.
 * So an edit voids later thinking, and the oldest or newest blocks may go but not ones in between.
 */
export function checkThinking(request: RecordedRequest, positions: readonly Position[]) {
  const { model, thinking } = request.body;
  demand(
    !thinking?.block_binding || (hasBeta(request, BINDING_BETA) && isThinkingOn(request.body)),
    'thinking.block_binding: Extra inputs are not permitted',
  );
  checkOpenTurn(request.body);

  const { bindsThinking } = claudeTraits(model);
  const dropped = new Set<Position>();
  let [prefix, lastKept] = ['', ''];
  for (const position of positions) {
    const { block, path, content } = position;
    if (!isThinking(block)) {
      prefix = sha(prefix + content);
      continue;
    }
    const claims = unseal(block.signature ?? block.data);
    demand(claims, `${path}: Invalid \`signature\` in \`thinking\` block`);
    const [own, previous, boundTo] = claims;
    if (!bindsThinking || !boundTo || (boundTo === prefix && (!lastKept || previous === lastKept))) {
      lastKept = own!;
    } else {
      demand(thinking?.block_binding?.prefix_mismatch_behavior === 'drop_block', `${path}: ${MISMATCH}`);
      dropped.add(position);
    }
  }
  return { dropped, sign: () => seal([newId(''), lastKept, bindsThinking ? prefix : '']) };
}
