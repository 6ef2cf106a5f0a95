import type { Block } from '@jev/conversation';
import { sourceOf } from './calls.ts';
import type { Contents, Pair } from './pairs.ts';
import { isStub } from './stub.ts';

/** Below this a stub would be about as long as the result. */
export const LEAST_RESULT_SIZE = 400;

export const mayBeStubbed = ({ kind, size }: Block): boolean =>
  kind === 'result' && size >= LEAST_RESULT_SIZE;

/** Their results are instructions or the user's own answers, which the model follows without quoting. */
const ALWAYS_PROTECTED =
  /^(skill|activate_skill|askuserquestion|ask_user|ask_question|question|request_user_input|exitplanmode|toolsearch|tool_search)$/i;
const SKILL_FILE = /\b(SKILL|AGENTS|CLAUDE|GEMINI)\.md\b/;

export type Pin = 'first' | 'recent' | 'protected' | 'not_text' | 'stub' | 'small';

export interface PinRules {
  /** Pairs with a block before this index, or from `recentFrom` on, are pinned. */
  readonly firstUntil?: number;
  readonly recentFrom?: number;
  readonly protectedTools?: readonly string[];
}

/** Why a result must stay whole, if it must. */
export function pinOf(pair: Pair, { textOf }: Contents, rules: PinRules): Pin | undefined {
  const { call, result } = pair;
  const name = call.name.toLowerCase();
  if (pair.callAt < (rules.firstUntil ?? 0)) return 'first';
  if (pair.resultAt >= (rules.recentFrom ?? Infinity)) return 'recent';
  if (ALWAYS_PROTECTED.test(name) || rules.protectedTools?.some((tool) => tool.toLowerCase() === name))
    return 'protected';
  if (!result.isPlainText) return 'not_text';
  if (isStub(textOf(result))) return 'stub';
  if (result.size < LEAST_RESULT_SIZE) return 'small';
  // Codex has no skill tool: it loads a skill by reading its file.
  return SKILL_FILE.test(textOf(call)) && sourceOf(call, textOf(call)) !== 'other' ? 'protected' : undefined;
}
