import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from '@jest/globals';
import { upstreamsAt } from '../support/jev-process.ts';
import { describeWithRedis } from '../support/redis.ts';
import { startStack } from '../support/stack.ts';
import { QUICK_CACHES } from '../team/workload.ts';
import { inOrder, logOf, readsLogs, recallsFirstStub } from './recalling.ts';
import { createUser } from './user.ts';

describeWithRedis("a member of a team, whose gateway holds the providers' keys", () => {
  let stack, user;
  beforeAll(async () => {
    const held = { JEV_ANTHROPIC_KEY: 'held-key', JEV_OPENAI_KEY: 'held-key' };
    stack = await startStack({ redis: true, env: { JEV_KEYS: 'ada:key-of-ada', ...held, ...QUICK_CACHES } });
  });
  beforeEach(async () => {
    stack.provider.turns.length = 0;
    const team = { JEV_GATEWAY_URL: stack.url, JEV_REPORT_URL: stack.url, JEV_KEY: 'key-of-ada' };
    const noKeys = { ANTHROPIC_API_KEY: undefined, CODEX_API_KEY: undefined, OPENAI_API_KEY: undefined };
    user = await createUser({ ...upstreamsAt(stack.provider.url), ...team, ...noKeys });
  });
  afterEach(() => user.close());
  afterAll(() => stack.close());

  it.each(['claude', 'codex'])(
    'works and recalls with the real %s, and no provider key of their own',
    async (agent) => {
      const { provider } = stack;
      provider.script = inOrder(...readsLogs(3));
      expect(await user.ask(agent, 'Read the logs')).toMatchObject({ code: 0 });
      provider.script = inOrder(recallsFirstStub);
      expect(await user.ask(agent, 'Look at the first again', { resume: true })).toMatchObject({ code: 0 });

      const { results, headers } = provider.turns.at(-1);
      expect(results.at(-1).text).toContain(logOf(0).split('\n')[200]);
      expect(headers['x-api-key'] ?? headers.authorization).toContain('held-key');
      expect(headers).not.toHaveProperty('x-jev-key');
      expect(provider.refusals).toEqual([]);
    },
    180_000,
  );

  it('uses a subscription through their own gateway, which reports API-equivalent dollars', async () => {
    const relayed = await stack.gateway.metric('jev_requests_total');
    stack.provider.script = inOrder();
    const login = { CLAUDE_CODE_OAUTH_TOKEN: 'sk-ant-oat01-dummy' };
    expect(await user.ask('claude', 'Hello', { env: login })).toMatchObject({ code: 0 });
    await user.jev(['stop']);

    expect(stack.provider.turns.at(-1).headers.authorization).toBe('Bearer sk-ant-oat01-dummy');
    expect(await stack.gateway.metric('jev_requests_total')).toBe(relayed);
    expect(
      await stack.gateway.metric('jev_reported_cost_dollars_total', { billing: 'api_equivalent' }),
    ).toBeGreaterThan(0);
  }, 180_000);
});
