import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from '@jest/globals';
import { runsCommands } from '../support/mock-provider/index.ts';
import { startStack } from '../support/stack.ts';
import { createUser } from './user.ts';

const RULES = `rules:
  - { name: a, match: { text: [claude, ^update$] }, agent: claude-code, score: 90, effort: low }
  - { name: b, match: { text: codex }, agent: codex, score: 90, effort: high }
splits:
  - name: both
    parts: [{ text: test, agent: codex }, { text: docs, agent: claude-code }]`;

let stack, user;
async function start(script) {
  stack = await startStack({ script });
  user = await createUser(stack.env);
  user.write('.config/jev/rules.yaml', RULES);
}

afterEach(async () => {
  await user.close();
  await stack.close();
  expect(stack.provider.refusals).toEqual([]);
});

it.each([
  ['--dashes first, for claude', '"effort":"low"'],
  ['--dashes first, for codex', '"effort":"high"'],
  ['update', '"effort":"low"'],
])("gives the real agent %j as its prompt, at the rule's effort", async (prompt, effort) => {
  await start(runsCommands([]));
  expect(await user.jev(['run', '--print', '--', prompt])).toMatchObject({ code: 0, stdout: 'Done.\n' });
  const turn = stack.provider.turns.at(-1);
  expect(turn.text).toContain(prompt);
  expect(JSON.stringify(turn.body)).toContain(effort);
});

it('lets both real agents edit their worktrees in a split', async () => {
  await start((request) => runsCommands([`cp mine.txt ${request.format}.txt`])(request));
  execFileSync('git', ['init', '-q'], { cwd: user.project });
  user.write('project/mine.txt', 'uncommitted');
  const { code, stderr } = await user.jev(['run', 'add tests, and update the docs']);
  expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringContaining('changed 2 files') });
  for (const name of ['messages.txt', 'responses.txt'])
    expect(readFileSync(join(user.project, name), 'utf8')).toBe('uncommitted');
});
