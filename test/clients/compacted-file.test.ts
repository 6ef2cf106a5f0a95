import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { NO_USAGE } from '@jev/conversation';
import { upstreamsAt } from '../support/jev-process.ts';
import { startMockProvider } from '../support/mock-provider/index.ts';
import { inOrder, logOf, readsLogs, recallsFirstStub, stubIdsIn } from './recalling.ts';
import { createUser } from './user.ts';

const CLIENTS = [
  ['claude', '.claude/projects', (id) => ['--resume', id], 970_000],
  ['codex', '.codex/sessions', (id) => ['resume', id], 250_000],
];

let provider, user;
beforeEach(async () => {
  provider = await startMockProvider();
  user = await createUser(upstreamsAt(provider.url));
});
afterEach(() => Promise.all([user.close(), provider.close()]));

const said = ({ parts }) => parts.filter(({ kind }) => kind === 'call' || kind === 'assistant');

function savedIn(sessions) {
  const folder = join(user.home, sessions);
  return join(
    folder,
    readdirSync(folder, { recursive: true }).find((name) => name.endsWith('.jsonl')),
  );
}

const compact = async (path) =>
  /Resume it with: .* (\S+)/.exec((await user.jev(['compact', path])).stdout)[1];

describe.each(CLIENTS)('a copy from jev compact in %s', (agent, sessions, resuming, fullAt) => {
  it('resumes with its stubs, recalls an original, and leaves the first file alone', async () => {
    // The session ends so full that the original would be summarised as soon as it is resumed.
    const full = () => ({ text: 'Done.', usage: { ...NO_USAGE, input: fullAt } });
    provider.script = inOrder(...readsLogs(8), full);
    await user.ask(agent, 'Read the logs', { withoutJev: true });
    const before = provider.turns.at(-1);
    const path = savedIn(sessions);
    const original = readFileSync(path, 'utf8');

    const id = await compact(path);
    provider.script = inOrder(recallsFirstStub);
    expect(await user.ask(agent, 'What did the first say?', { args: resuming(id) })).toMatchObject({
      code: 0,
    });

    const after = provider.turns.at(-1);
    expect(provider.refusals).toEqual([]);
    expect(stubIdsIn(after).length).toBeGreaterThanOrEqual(3);
    expect(said(after).slice(0, said(before).length)).toEqual(said(before));
    expect(after.results.at(-1).text).toContain(logOf(0));
    expect(readFileSync(path, 'utf8')).toBe(original);
    expect(JSON.parse((await user.jev(['estimate', '--json'])).stdout).models[0].requests).toBe(
      provider.turns.length,
    );
  });
});

describe('a copy of a Claude Code session', () => {
  const ask = (prompt, options = {}) => user.ask('claude', prompt, { withoutJev: true, ...options });

  async function stubsOnResume() {
    const args = ['--resume', await compact(savedIn('.claude/projects'))];
    expect(await ask('Go on', { args })).toMatchObject({ code: 0 });
    expect(provider.refusals).toEqual([]);
    return stubIdsIn(provider.turns.at(-1));
  }

  it('resumes when it was cut off in the middle of a turn', async () => {
    provider.script = inOrder(...readsLogs(4));
    await ask('Read the logs', { args: ['--max-turns', '8'] });
    expect(await stubsOnResume()).toHaveLength(4);
  });

  it('resumes when the plugin has compacted it before', async () => {
    await user.jev(['plugin', 'install']);
    for (const prompt of ['Read the logs', '/compact', 'Read them again']) {
      provider.script = inOrder(...readsLogs(4));
      await ask(prompt, { resume: provider.turns.length > 0 });
    }
    expect(await stubsOnResume()).toHaveLength(8);
    expect(provider.turns.at(-1).results).toHaveLength(16);
  });
});
