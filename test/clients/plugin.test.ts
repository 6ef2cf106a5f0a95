import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { upstreamsAt } from '../support/jev-process.ts';
import { startMockJev } from '../support/mock-jev.ts';
import { startMockProvider } from '../support/mock-provider/index.ts';
import { inOrder, logOf, printLog, readsLogs, recallsFirstStub, runs, stubIdsIn } from './recalling.ts';
import { createUser } from './user.ts';

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

let provider, user;
beforeEach(async () => {
  provider = await startMockProvider();
  user = await createUser(upstreamsAt(provider.url));
  expect((await user.jev(['plugin', 'install'])).stdout).toContain('The plugin is active');
});
afterEach(async () => {
  await Promise.all([user.close(), provider.close()]);
  expect(provider.refusals).toEqual([]);
});

const last = () => provider.turns.at(-1);
const isSummaryRequest = ({ text }) => /create a detailed summary/i.test(text);

/** One run of Claude Code itself, with no launcher. */
async function ask(prompt, replies = [], options = {}) {
  provider.script = inOrder(...replies);
  const finished = await user.ask('claude', prompt, {
    withoutJev: true,
    resume: provider.turns.length > 0,
    ...options,
  });
  expect(finished).toMatchObject({ code: 0 });
}

describe('the plugin in Claude Code', () => {
  it('replaces /compact, and its stubs can be recalled after a resume and a restart of the gateway', async () => {
    await ask('Read the logs', readsLogs(4));
    const calls = last().parts.filter(({ kind }) => kind === 'call');
    await ask('/compact');
    expect(provider.turns).toHaveLength(9);

    await user.jev(['stop']);
    await ask('What did the first say?', [recallsFirstStub]);
    expect(stubIdsIn(last()).length).toBeGreaterThanOrEqual(3);
    expect(
      last()
        .parts.filter(({ kind }) => kind === 'call')
        .slice(0, -1),
    ).toEqual(calls);
    expect(last().results.at(-1).text).toBe(logOf(0));

    const stubs = stubIdsIn(last());
    await ask('And now?');
    expect(stubIdsIn(last())).toEqual(stubs);
  });

  it('works behind the launcher too', async () => {
    const launched = { withoutJev: false };
    await ask('Read the logs', readsLogs(4), launched);
    await ask('/compact', [], launched);
    await ask('What did the first say?', [recallsFirstStub], launched);
    expect([provider.turns.some(isSummaryRequest), last().results.at(-1).text]).toEqual([false, logOf(0)]);
  });

  it('replaces automatic compaction in the middle of a turn', async () => {
    const fillsWindow = (request) => ({ ...runs('echo full')(request), usage: { input: 990_000 } });
    await ask('Read the logs', [...readsLogs(4), fillsWindow, recallsFirstStub]);
    expect(provider.turns.filter(isSummaryRequest)).toEqual([]);
    expect(last().results.at(-1).text).toBe(logOf(0));
    await ask('And now?');
    expect(stubIdsIn(last()).length).toBeGreaterThanOrEqual(3);
  });

  it('carries over parallel results, an image and what a hook attached', async () => {
    const output = {
      hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext: 'Mind the gap' },
    };
    const hook = { type: 'command', command: `echo '${JSON.stringify(output)}'` };
    user.write('.claude/settings.json', { hooks: { PostToolUse: [{ matcher: 'Bash', hooks: [hook] }] } });
    const both = (request) => ({ calls: ['a', 'b'].flatMap((name) => runs(printLog(name))(request).calls) });
    const looks = () => ({ calls: [{ name: 'Read', input: { file_path: join(user.project, 'dot.png') } }] });
    await ask('Look around', [runs(`echo ${PIXEL} | base64 -d > dot.png`), looks, both, ...readsLogs(1)]);
    const traces = () =>
      ['Mind the gap', '"type":"image"'].map((trace) => String(last().bytes).split(trace).length - 1);
    expect(traces()).toEqual([8, 1]);

    await ask('/compact');
    await ask('And now?');
    expect([stubIdsIn(last()).length, ...traces()]).toEqual([3, 8, 1]);
  });

  it('passes the instructions of /compact to Jev as part of the goal', async () => {
    const jev = await startMockJev({ script: () => 0.1 });
    await ask('Read the logs', readsLogs(2));
    await ask('/compact mind the parser', [], { env: jev.env }).finally(() => jev.close());
    expect(jev.requests[0].state.goal).toMatch(/^mind the parser\n\nRead the logs/);
  });

  it('falls back on the built-in summary when it would free under 25%', async () => {
    await ask('Talk', [() => ({ text: 'Mostly prose. '.repeat(500) })]);
    await ask('/compact');
    expect(isSummaryRequest(last())).toBe(true);
  });

  it('falls back on the built-in summary when the originals cannot be stored', async () => {
    await ask('Read the logs', readsLogs(2));
    await ask('/compact', [], { env: { JEV_PORT: new URL(provider.url).port } });
    expect([isSummaryRequest(last()), last().results[0].text]).toEqual([true, logOf(0)]);
  });

  it('is reported inactive when it is installed but registers no hooks', async () => {
    user.write('.claude/settings.json', { disableAllHooks: true });
    expect(await user.jev(['plugin', 'status'])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/inactive[^]*CLAUDE_CODE_ENABLE_FUNCTION_HOOKS/),
    });
    user.write('.claude/settings.json', { enabledPlugins: { 'jev-relay@skills-dir': false } });
    expect((await user.jev(['plugin', 'status'])).stdout).toContain('claude plugin enable');
  });

  it("is removed by uninstall, and never replaces a folder of the user's own", async () => {
    await user.jev(['plugin', 'uninstall']);
    expect(existsSync(join(user.home, '.claude/skills/jev-relay'))).toBe(false);
    user.write('.claude/skills/jev-relay/SKILL.md', 'Mine');
    expect((await user.jev(['plugin', 'install'])).stderr).toContain('holds something else');
    expect((await user.jev(['plugin', 'uninstall'])).stdout).toContain('not installed');
  });
});
