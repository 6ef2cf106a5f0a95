import type { Tool } from '@jev/conversation';
import type { Means } from './means.ts';
import type { Reason } from './reasons.ts';
import { pass, type Decision } from './situation.ts';

const IGNORABLE = 'Ignore this if it does not fit.';

export const hint = (reason: Reason, tool: string): Decision => ({
  ...pass(reason),
  mode: 'hint',
  tool,
  hints: [{ kind: 'hint', tool, text: `The \`${tool}\` tool may suit the next step. ${IGNORABLE}` }],
});

export const suggestSkill = (skill: string): Decision => ({
  ...pass('skill_suggested'),
  mode: 'hint',
  hints: [{ kind: 'hint', text: `The \`${skill}\` skill may suit this request. ${IGNORABLE}` }],
});

export const force = (reason: Reason, { name }: Tool, { argsModel }: Means): Decision => ({
  ...pass(reason),
  mode: 'forced',
  tool: name,
  overrides: { toolChoice: { force: name }, ...(argsModel && { model: argsModel }) },
});

export const forbidTools = (reason: Reason): Decision => ({
  ...pass(reason),
  mode: 'none',
  overrides: { toolChoice: 'none' },
});

export const callDirectly = ({ name }: Tool, input: Readonly<Record<string, unknown>>): Decision => ({
  ...pass('jev'),
  mode: 'direct',
  tool: name,
  directCall: { tool: name, input },
});
