// Jev is literal: one judgment to a question, with the state's fields named in backticks.
import type { ChoiceQuestion, NoulQuestion } from '@jev/jev-client';
import type { Options, TaskKind } from '@jev/steer-policy';

const choice = (instructions: string, criteria: Options): ChoiceQuestion => ({
  type: 'choice',
  instructions,
  criteria,
});

const noul = (instructions: string, yes: string, no: string): NoulQuestion => ({
  type: 'noul',
  instructions,
  criteria: { true: yes, false: no },
});

export const TASK = choice(
  'What kind of work does `request` ask for? If it only says to go on, judge `earlier_request`.',
  {
    feature: 'Build or add something new',
    debugging: 'Find or fix the cause of a bug, an error or a failing test',
    refactoring: 'Restructure or clean up code without changing what it does',
    question: 'Explain, review or look something up, without changing code',
    other: 'Anything else, such as documentation, git or running a command',
  } satisfies Record<TaskKind, string>,
);

// A choice always picks something, so whether any tool fits is asked apart.
export const NEEDS_TOOL = noul(
  'A coding agent is working on `request` and has just done `recent`. Is its next step a tool call?',
  'It still has to read, search, run or change something',
  'The work is done, or the agent should answer or ask the user in words',
);

export const whichTool = (tools: Options) =>
  choice(
    'A coding agent is working on `request` and has just done `recent`. Which tool should it call next?',
    tools,
  );

export const whichValue = (tool: string, argument: string, values: readonly unknown[]) =>
  choice(
    `The agent calls ${tool} next, for \`request\`. What should its argument "${argument}" be?`,
    Object.fromEntries(values.map((value) => [String(value), null])),
  );

export const whichSkill = (skills: Options) =>
  choice('Which skill is written for what `request` asks?', skills);

export const SKILL_GATES = {
  'skill_gate:action': noul(
    "Does `request` want something done to the user's files, accounts or systems?",
    'Something is to be made, changed or run',
    'Nothing is to be touched',
  ),
  'skill_gate:procedure': noul(
    'Would an expert follow a written procedure for `request`?',
    'There are set steps or conventions',
    'General skill is enough',
  ),
  'skill_gate:prose': noul(
    'Would an answer in words alone satisfy `request`?',
    'Words are enough',
    'Work has to be carried out',
  ),
};

export const skillFits = (skill: string) =>
  noul(
    `Is the skill "${skill}" in \`skills\` written for what \`request\` asks?`,
    'Its description covers this request',
    'It is for something else',
  );
