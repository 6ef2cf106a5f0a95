import type { Json, Patch } from '@jev/adapters/json';

const CONTEXT_COUNT = /(input|total)_tokens$/;

/** Scales the counts in a usage object by which a client judges how full its context is. */
export function scaleContext(usage: Json, share: number, patch: Patch): void {
  for (const node of usage.node.children ?? []) {
    const member = usage.at(node);
    const tokens = CONTEXT_COUNT.test(node.key ?? '') && member.value();
    if (typeof tokens === 'number') patch.replace(member, String(Math.round(tokens * share)));
    else scaleContext(member, share, patch);
  }
}
