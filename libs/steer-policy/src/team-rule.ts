import type { Block } from '@jev/conversation';
import type { TeamMatch, TeamRules } from '@jev/rules';
import type { Notes, Situation } from './situation.ts';
import { promptAt } from './state.ts';
import { blocksOf, turnStart } from './user-turn.ts';

/** Rules run on the request's path, so they see this many characters from each end of a text. */
const REACH = 4000;

/**
 * A prompt stays the same through its user turn, so a rule that names a tool for it fires once.
 * One that looks at the last result fires whenever that matches.
 */
export function ruleFor(
  { conversation, client }: Situation,
  rules: TeamRules,
  notes: Notes,
): TeamMatch | undefined {
  if (rules.size === 0) return undefined;
  const textOf = (block: Block | undefined) => {
    const text = block ? conversation.textOf(block) : '';
    return text.length > 2 * REACH ? `${text.slice(0, REACH)}\n${text.slice(-REACH)}` : text;
  };
  const matchWith = (result: Block | undefined) =>
    rules.match({
      client,
      model: conversation.model,
      get prompt() {
        return textOf(promptAt(conversation, turnStart(conversation)));
      },
      get lastResult() {
        return textOf(result);
      },
    });
  const added = blocksOf(conversation, conversation.steps.length - 1);
  const match = matchWith(added.findLast((block) => block.kind === 'result'));
  const isSpent = match && notes.rules?.includes(match.rule) && matchWith(undefined)?.rule === match.rule;
  return isSpent ? undefined : match;
}
