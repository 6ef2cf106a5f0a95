import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { fresh, useRig } from '../steering/rig.ts';
import { prefers } from '../support/mock-jev.ts';
import { runsCommands } from '../support/mock-provider/index.ts';
import { createUser } from './user.ts';

const SKILL = '---\nname: pdf-forms\ndescription: Fills in PDF forms\n---\nUse pdftk.\n';
const SUGGESTION = 'The `pdf-forms` skill may suit this request.';

const rig = useRig();
let user;
beforeAll(async () => {
  user = await createUser(rig.stack.env);
  for (const folder of ['.claude', '.codex']) user.write(`${folder}/skills/pdf-forms/SKILL.md`, SKILL);
});
afterAll(() => user.close());

const suggestionsSent = () => rig.stack.provider.turns.map(({ text }) => text.split(SUGGESTION).length - 1);
const rosterQuestions = () => rig.jev.requests.filter(({ questions }) => 'skill_gate:action' in questions);

describe.each(['claude', 'codex'])('the real %s', (agent) => {
  async function ask(skill) {
    rig.jev.script = prefers({ skill });
    rig.stack.provider.script = runsCommands(['echo one']);
    const prompt = fresh('Fill in the tax form');
    expect(await user.ask(agent, prompt)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Done.'),
    });
    expect(rosterQuestions()).toMatchObject([
      {
        state: { request: prompt },
        questions: { skill: { criteria: { 'pdf-forms': 'Fills in PDF forms' } } },
      },
    ]);
  }

  it('has a suggestion reach the provider once in a user turn, and replayed after', async () => {
    await ask('pdf-forms');
    expect(suggestionsSent()).toEqual([1, 1]);
  });

  it('has none reach it when Jev says that nothing fits', async () => {
    await ask(undefined);
    expect(rig.stack.provider.turns.map(({ text }) => text.includes('skill may suit'))).toEqual([
      false,
      false,
    ]);
  });
});

it('does not take the skill that Claude Code has loaded for a new request', async () => {
  rig.jev.script = prefers({ skill: 'pdf-forms' });
  rig.stack.provider.script = ({ step }) =>
    step === 0 ? { calls: [{ name: 'Skill', input: { skill: 'pdf-forms' } }] } : { text: 'Done.' };
  const prompt = fresh('Fill in the tax form');
  await user.ask('claude', prompt);
  expect(rig.stack.provider.turns.at(-1).text).toContain('Use pdftk.');
  expect(suggestionsSent()).toEqual([1, 1]);
  expect(rig.jev.requests.at(-1).state.request).toBe(prompt);
});
