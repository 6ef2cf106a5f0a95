import { once } from 'node:events';
import { connect } from 'node:net';
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { runJev, startJev } from '../support/jev-process.ts';
import { prefers, startMockJev } from '../support/mock-jev.ts';
import { describeWithRedis } from '../support/redis.ts';
import { startStack } from '../support/stack.ts';
import { waitFor } from '../support/wait.ts';
import { logHolding, QUICK_CACHES, readsLogs, workUntilStubbed } from './workload.ts';

const KEYS = { admin: 'key-of-admin', ada: 'key-of-ada', bob: 'key-of-bob', cy: 'key-of-cy' };
const CREDENTIALS = {
  own: 'own-provider-credential',
  held: 'held-provider-credential',
  plan: 'sk-ant-oat01-plan-login',
};
const SECRET = 'only for ada';
const KEYS_HOLDING = `local found = {} for _, key in ipairs(redis.call('KEYS', '*')) do \
  if string.find(redis.call('DUMP', key), ARGV[1], 1, true) then table.insert(found, key) end end return found`;

describeWithRedis("a team's two gateways, after a full run", () => {
  let jev, stack, second, monitor, adasId;
  let sentToRedis = '';
  const agentOf = (member, format, headers = {}, result = 'nothing much') =>
    stack.agent(format, { headers: { 'x-jev-key': KEYS[member], ...headers }, runTool: logHolding(result) });

  async function ask(url, member, path, body) {
    const headers = {
      'x-jev-key': KEYS[member],
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
    };
    return (
      await fetch(url + path, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) })
    ).text();
  }
  /** By each way to an original, on each gateway. */
  const canRecall = (member) =>
    Promise.all(
      [stack.url, second.url].flatMap((url) => [
        ask(url, member, '/mcp', {
          jsonrpc: '2.0',
          id: 1,
          method: 'tools/call',
          params: { name: 'recall', arguments: { id: adasId } },
        }),
        ask(url, member, `/jev/originals/${adasId}`),
      ]),
    ).then((answers) => answers.map((answer) => answer.includes(SECRET)));

  beforeAll(async () => {
    jev = await startMockJev({ script: prefers({ tool: 'Bash' }) });
    const env = {
      ...jev.env,
      ...QUICK_CACHES,
      JEV_KEYS: Object.entries(KEYS)
        .map((pair) => pair.join(':'))
        .join(),
      JEV_OPENAI_KEY: CREDENTIALS.held,
      JEV_WITHHOLD: 'member:cy',
      JEV_LOG_LEVEL: 'debug',
    };
    stack = await startStack({ redis: true, script: readsLogs, env });
    second = await startJev(['serve'], stack.env);
    // MONITOR also shows what is never stored: jobs that are removed when done, and replies.
    monitor = connect(stack.redis.port, '127.0.0.1').on('data', (data) => (sentToRedis += data));
    monitor.write('MONITOR\r\n');
    await once(monitor, 'data');

    const own = { 'x-api-key': CREDENTIALS.own };
    adasId = await workUntilStubbed(
      agentOf('ada', 'messages', own, SECRET),
      stack.provider,
      "Fix ada's build",
    );
    await agentOf('bob', 'responses').ask("Fix bob's build");
    stack.provider.answerNext({
      status: 401,
      body: { error: { message: `Incorrect key: ${CREDENTIALS.own}` } },
    });
    await agentOf('bob', 'messages', own).say('Fail').step();
  }, 120_000);

  afterAll(async () => {
    monitor?.destroy();
    await Promise.all([second?.stop('SIGKILL'), stack?.close(), jev?.close()]);
  });

  it("lets no member recall another's content, not even an admin", async () => {
    expect(await canRecall('ada')).toEqual([true, true, true, true]);
    expect([await canRecall('bob'), await canRecall('admin')].flat()).not.toContain(true);
  });

  it("gives a member who sends another's very history none of their edits", async () => {
    const ada = agentOf('ada', 'chat');
    await workUntilStubbed(ada, stack.provider, 'Fix the shared build');
    await ada
      .fork({ headers: { 'x-jev-key': KEYS.cy } })
      .say('Go on')
      .step();
    expect(stack.provider.turns.at(-1).text).not.toContain('set aside');
  });

  it('shows no prompt, result or key on the dashboard, in an audit or in metrics', async () => {
    const pages = [
      ...['overview', 'report', 'audit'].map((page) => `/jev/insights/${page}`),
      '/jev/last-question',
      '/jev/status',
      '/metrics',
    ];
    const seen = await Promise.all(
      ['bob', 'admin'].flatMap((member) => pages.map((page) => ask(stack.url, member, page))),
    );
    expect(seen.filter((page) => page.includes('nothing at this path'))).toEqual([]);
    expect(seen.filter((page) => /ada's build|only for ada|key-of-/.test(page))).toEqual([]);
  });

  it("sends the member's own provider key or the held one, and never the member's key", () => {
    const { turns } = stack.provider;
    expect(turns.find(({ format }) => format === 'messages').headers['x-api-key']).toBe(CREDENTIALS.own);
    expect(turns.find(({ format }) => format === 'responses').headers.authorization).toBe(
      `Bearer ${CREDENTIALS.held}`,
    );
    expect(JSON.stringify(turns.map(({ headers }) => headers))).not.toContain('key-of-');
  });

  it('refuses a subscription login, and names the local gateway', async () => {
    const plan = { 'x-api-key': '', authorization: `Bearer ${CREDENTIALS.plan}` };
    const { status, received } = await agentOf('bob', 'messages', plan).say('Hello').step();
    expect([status, JSON.parse(received).error.message]).toEqual([
      403,
      expect.stringContaining('local gateway'),
    ]);
  });

  it('compacts for a member whose text is withheld, and tells Jev nothing of it', async () => {
    await workUntilStubbed(agentOf('cy', 'messages'), stack.provider, "Fix cy's build");
    const told = jev.requests.map(({ text }) => text).join();
    expect([told.includes("ada's build"), told.includes("cy's build")]).toEqual([true, false]);
  });

  it('has let no credential into Redis, a log or a question to Jev', () => {
    const logs = [stack.gateway, second, ...Object.values(stack.workers)].map((each) => each.output());
    const everything = [sentToRedis, ...logs, ...jev.requests.map(({ text }) => text)].join();
    expect(sentToRedis.includes(SECRET)).toBe(true);
    const credentials = [...Object.values(CREDENTIALS), ...Object.values(KEYS), jev.env.TYPESAFE_API_KEY];
    expect(credentials.filter((credential) => everything.includes(credential))).toEqual([]);
  });

  it("leaves nothing of a purged member's in Redis or in either gateway", async () => {
    await stack.redis.command('CONFIG SET rdbcompression no');
    const holding = (text) => stack.redis.command(`EVAL "${KEYS_HOLDING}" 0 "${text}"`);
    expect(await holding(SECRET)).toContain('texts:ada');
    const purge = await runJev(['purge', '--member', 'ada', '--yes'], {
      JEV_GATEWAY_URL: second.url,
      JEV_KEY: KEYS.admin,
    });
    expect(purge.stdout).toMatch(/for ada: logs [1-9], texts [1-9]/);
    await waitFor('copies to go', async () => !(await canRecall('ada')).includes(true), 3000);
    expect([await holding(SECRET), await holding("ada's build")]).toEqual(['*0', '*0']);
  });
});
