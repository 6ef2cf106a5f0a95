import type { Attempt, Block, Conversation, History } from '@jev/conversation';
import { isSkillTool } from './skills.ts';
import type { Notes } from './situation.ts';

/** What a step added: the previous reply, and what the client sent after it. */
export const blocksOf = ({ blocks, steps }: Conversation, step: number): readonly Block[] =>
  blocks.slice(steps[step - 1]?.end ?? 0, steps[step]!.end);

/** Claude Code sends a loaded skill's text as if the user had typed it. */
const loadsSkill = (block: Block): boolean => block.kind === 'call' && isSkillTool(block.name);

/** The latest step, up to `from`, at which the user asked for something; -1 if there is none. */
export function turnStart(conversation: Conversation, from = conversation.steps.length - 1): number {
  let step = from;
  while (
    step >= 0 &&
    !(conversation.steps[step]!.hasPrompt && !blocksOf(conversation, step).some(loadsSkill))
  )
    step--;
  return step;
}

export const notesOf = (attempt: Attempt | undefined): Notes => (attempt?.notes.steering as Notes) ?? {};

/** What earlier requests of this user turn have noted. */
export function notesSoFar(conversation: Conversation, { past, retried }: History): Notes {
  const start = turnStart(conversation);
  const latest = past.findLast(({ step, attempt }) => step < start || attempt.notes.steering !== undefined);
  const { task, rules, run } = latest && latest.step >= start ? notesOf(latest.attempt) : ({} as Notes);
  return { task: task ?? notesOf(retried).task, rules, run };
}
