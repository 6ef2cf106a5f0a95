import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { runJev } from '../support/jev-process.ts';
import { prefers, startMockJev } from '../support/mock-jev.ts';
import { tool } from '../support/scripted-agent.ts';
import { startStack } from '../support/stack.ts';
import { waitFor } from '../support/wait.ts';

const PROMPT = 'Why does the zebra-pelican test fail?';
const RESULT = 'walrus-quince';
const ESCAPING = 'claude-\u001b[2J\nforged';

const script = ({ step, tools }) => {
  const called = tools.find(({ name }) => /github.*list/.test(name));
  return step === 0 && called ? { calls: [{ ...called, input: { query: RESULT } }] } : { text: 'Done.' };
};

describe('on a keyed gateway', () => {
  let jev, stack;
  const run = (member, ...args) => runJev(args, { JEV_GATEWAY_URL: stack.url, JEV_KEY: `${member}-key` });
  const get = (member, path, method = 'GET') =>
    fetch(`${stack.url}/jev/insights/${path}`, { method, headers: { 'x-jev-key': `${member}-key` } });
  const read = async (member, path) => (await get(member, path)).json();
  const agentOf = (member, format, options) =>
    stack.agent(format, { ...options, runTool: () => RESULT, headers: { 'x-jev-key': `${member}-key` } });
  const named = (...names) => names.map((name) => tool(name, 'Words about the tool. '.repeat(100), 'query'));

  beforeAll(async () => {
    jev = await startMockJev({ script: prefers({ tool: 'Bash' }) });
    const JEV_KEYS = ['admin', 'ada', 'bob', 'eve', 'new'].map((name) => `${name}:${name}-key`).join();
    stack = await startStack({ script, env: { ...jev.env, JEV_KEYS, JEV_TIMEOUT_MS: '10000' } });
    const tools = named('mcp__github__list', 'mcp__github__open', 'mcp__sentry__list');
    await agentOf('ada', 'messages', { tools, session: 'adas-session' }).ask(PROMPT);
    await agentOf('bob', 'chat', { tools: named('github_list', 'figma_export') }).ask('Hello');
    await agentOf('bob', 'gemini', { tools: named('mcp_github_list', 'mcp_figma_export') }).ask('Hello');
    await agentOf('eve', 'chat', { model: ESCAPING }).ask('Hello');
  });
  afterAll(() => Promise.all([stack?.close(), jev.close()]));

  it('audits tools by server, and names the server that was never called', async () => {
    const { stdout } = await run('ada', 'audit');
    expect(stdout).toMatch(/^claude-code on \S+ sends 8 tools and [\d,]+ tokens before your first word/);
    expect(stdout).toMatch(/^MCP github +2 +0 +[\d,]+ +\$\S+ +\$\S+ +\d{4}-/m);
    expect(stdout).toMatch(/^Never called since \S+: sentry\. /m);

    const [{ prefix }] = JSON.parse((await run('ada', 'audit', '--json')).stdout).clients;
    const { input, cacheWrite, cacheWriteLong } = stack.provider.turns[0].usage;
    expect(prefix.tokens / (input + cacheWrite + cacheWriteLong)).toBeCloseTo(1, 1);
  });

  it("audits each of a member's clients in its own naming", async () => {
    const { stdout } = await run('bob', 'audit');
    expect(stdout.match(/^\S+(?= on )/gm)).toEqual(['gemini-cli', 'opencode']);
    expect(stdout.match(/^Never called since \S+: figma\. /gm)).toHaveLength(2);
  });

  it('prints exactly what was sent to Jev, to its sender alone', async () => {
    const sent = jev.requests.findLast(({ text }) => text.includes(PROMPT)).text;
    expect((await run('ada', 'audit', '--jev')).stdout).toBe(`${sent}\n`);
    expect((await run('admin', 'audit', '--jev')).stdout).toBe('');
  });

  it("gives an admin the team's counts, and nobody another's conversations or tools", async () => {
    const [admin, ada] = await Promise.all(['admin', 'ada'].map((member) => read(member, 'overview')));
    expect(admin).toMatchObject({
      scope: 'team',
      conversations: [],
      decisions: [],
      totals: { api: { requests: 7 } },
    });
    expect(ada).toMatchObject({
      conversations: [{ session: 'adas-session' }],
      totals: { api: { requests: 2 } },
    });
    expect((await read('admin', 'audit')).clients).toEqual([]);

    const membersIn = async (member) =>
      (await run(member, 'report', '--by', 'member')).stdout.match(/^\w+(?= +API )/gm);
    expect((await membersIn('admin')).sort()).toEqual(['ada', 'bob', 'eve']);
    expect(await membersIn('bob')).toEqual(['bob']);
  });

  it("agrees with the gateway's metrics, net of Jev", async () => {
    const { dollars, savedDollars, jevDollars } = (await read('admin', 'overview')).totals.api;
    expect(jevDollars).toBeGreaterThan(0);
    expect(dollars).toBeCloseTo(await stack.gateway.metric('jev_cost_dollars_total'), 9);
    expect(savedDollars - jevDollars).toBeCloseTo(await stack.gateway.metric('jev_net_saved_dollars'), 9);
  });

  it('shows no prompts, arguments or keys on the dashboard', async () => {
    const shown = JSON.stringify(
      await Promise.all(['overview', 'report', 'audit'].map((path) => read('ada', path))),
    );
    expect(shown).toContain('"tool":"Bash"');
    for (const text of ['zebra', RESULT, 'ada-key', 'dummy', 'Words about'])
      expect(shown).not.toContain(text);
  });

  it('keeps a model name from moving the cursor or starting a line', async () => {
    expect((await run('eve', 'audit')).stdout).toContain('claude-\\u001b[2J\\u000aforged sends');
  });

  it('refuses figures without a key, and lifting a stop without an admin', async () => {
    for (const path of ['overview', 'report', 'audit']) expect((await get('nobody', path)).status).toBe(401);
    expect((await get('ada', 'stops?model=m&kind=k', 'DELETE')).status).toBe(403);
  });

  it('says what to do when there is nothing to show', async () => {
    expect((await run('new', 'audit')).stdout).toContain('Start an agent');
    expect((await run('new', 'report')).stdout).toBe('There were no requests in the last 30 days.\n');
    expect((await run('ada', 'report')).stdout).toContain('Set JEV_HOLDOUT');
  });

  it.each([
    [['--days', '0'], /days must be a whole number from 1 to 90/],
    [['--by', 'team'], /--by must be member, not "team"/],
    [['member'], /unexpected "member"/],
    [['--resume', 'm'], /go together/],
    [['--resume', 'm', '--kind', 'k'], /not stopped/],
  ])('names what is wrong with report %j', async (args, message) => {
    expect(await run('admin', 'report', ...args)).toMatchObject({
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });

  it('opens the dashboard at an address without the key', async () => {
    const { HOME } = stack.env;
    for (const opener of ['xdg-open', 'open'].map((name) => join(HOME, name))) {
      writeFileSync(opener, `#!/bin/sh\necho "$@" > "${HOME}/opened"\n`);
      chmodSync(opener, 0o700);
    }
    const { stdout } = await runJev(['dashboard'], {
      PATH: HOME,
      JEV_GATEWAY_URL: stack.url,
      JEV_KEY: 'ada-key',
    });
    expect(stdout).toBe(`${stack.url}/dashboard\n`);
    expect(await waitFor('the browser', () => readFileSync(join(HOME, 'opened'), 'utf8'))).toBe(stdout);
  });

  it("keeps the figures over a restart, and erases a member's with a purge", async () => {
    await agentOf('bob', 'chat').ask('Just before the restart');
    stack.gateway = await stack.gateway.restart();
    expect((await read('bob', 'overview')).totals.api.requests).toBe(5);

    await agentOf('bob', 'chat').ask('Just before the purge');
    const headers = { 'x-jev-key': 'bob-key', 'content-type': 'application/json' };
    await fetch(`${stack.url}/jev/purge`, { method: 'POST', headers, body: '{}' });
    expect((await read('admin', 'report')).spend.map(({ member }) => member).sort()).toEqual(['ada', 'eve']);
    expect((await read('bob', 'audit')).clients).toEqual([]);
  });
});
