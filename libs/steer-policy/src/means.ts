import { contextTokens, type Attempt } from '@jev/conversation';
import type { Policy, Situation } from './situation.ts';

/** The kinds of change that this request can take. */
export interface Means {
  readonly hint: boolean;
  /** The provider accepts a tool choice here, and keeps its cache. */
  readonly force: boolean;
  readonly direct: boolean;
  /** The model that writes a forced call's arguments, if not the client's own. */
  readonly argsModel?: string;
}

const hasHint = ({ edits }: Attempt) => edits.some((edit) => edit.kind === 'hint');
const changesModel = ({ overrides }: Attempt) => overrides.model !== undefined;
// Of a forced call on another model, the model is the likelier fault.
const choosesTool = (attempt: Attempt) =>
  attempt.overrides.toolChoice !== undefined && !changesModel(attempt);

function takesForcing({ conversation, model }: Situation): boolean {
  // Claude refuses a tool choice while thinking, and drops its cache of the messages at each change of one.
  const isClaude = conversation.format === 'messages' || model.cache.writes === 'marked';
  const isAtRisk = isClaude && (conversation.isThinking || conversation.breakpoints.length > 0);
  return model.isKnown && model.acceptsForcing && !isAtRisk;
}

/** A made-up call has no thinking and no signature, which some providers demand when it comes back. */
function takesMadeUpCall({ conversation, model }: Situation): boolean {
  // Gemini 3 and later always demand one, and 2.5, which thinks unless told not to, is reported to.
  const isGemini = conversation.format === 'gemini' || model.label.startsWith('gemini');
  const thinks = conversation.isThinking || conversation.blocks.some((block) => block.kind === 'thinking');
  return model.isKnown && !model.bindsThinking && !isGemini && !thinks;
}

const vendorOf = (label: string) => label.split('-')[0];

function cheaperModel({ model, history }: Situation, { settings, models }: Policy): string | undefined {
  if (!settings.argsModel || history.refused.some(changesModel)) return undefined;
  const other = models.lookup(settings.argsModel);
  const usage = history.past.at(-1)?.usage;
  const fits = !usage || contextTokens(usage) < other.window * 0.8;
  const isCheaper =
    vendorOf(other.label) === vendorOf(model.label) && other.prices.input < model.prices.input;
  return other.acceptsForcing && isCheaper && fits ? settings.argsModel : undefined;
}

export function meansOf(situation: Situation, policy: Policy): Means {
  const { refused } = situation.history;
  return {
    hint: situation.conversation.acceptsHint && !refused.some(hasHint),
    force: takesForcing(situation) && !refused.some(choosesTool),
    direct: policy.settings.directCalls && takesMadeUpCall(situation),
    argsModel: cheaperModel(situation, policy),
  };
}
