import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { armsOf } from '@jev/insights';
import { runJev, startJev } from '../support/jev-process.ts';
import { prefers, startMockJev } from '../support/mock-jev.ts';
import { describeWithRedis } from '../support/redis.ts';
import { startStack } from '../support/stack.ts';
import { waitFor } from '../support/wait.ts';

const MODEL = 'claude-opus-5-5';

/** A model that a hint sends on a detour. */
const script = ({ text }) => ({
  text: 'Done.',
  usage: { output: /Bash/.test(text.split('Fix bug')[1]) ? 3000 : 1000 },
});

describeWithRedis('two gateways with a holdout', () => {
  let jev, stack, second;
  const urls = () => [stack.url, second.url];
  const run = async (url, ...args) => runJev(args, { JEV_GATEWAY_URL: url });
  const sessionIn = (arm, name) =>
    Array.from({ length: 50 }, (_, index) => `${name}-${index}`).find(
      (id) => armsOf('local', id, 0.5).steering === arm,
    );

  async function reasonFor(url, session, headers) {
    const [step] = await stack
      .agent('messages', { url, session, headers, model: MODEL })
      .ask(`Fix bug ${session} ${url}`);
    return step.headers['x-jev-gateway-reason'];
  }

  beforeAll(async () => {
    jev = await startMockJev({ script: prefers({ tool: 'Bash' }) });
    const env = { ...jev.env, JEV_HOLDOUT: '50%', JEV_TIME_SCALE: '0.0001', JEV_TIMEOUT_MS: '10000' };
    stack = await startStack({ redis: true, workers: ['routing'], script, env });
    second = await startJev(['serve'], stack.env);
    await waitFor(
      'the worker',
      async () => (await reasonFor(stack.url, sessionIn('treated', 'first'))) === 'jev',
    );
  });
  afterAll(() => Promise.all([second?.stop('SIGKILL'), stack?.close(), jev.close()]));

  it("agree on a conversation's arm, and its subagents follow it", async () => {
    for (const [arm, reason] of [
      ['held_out', 'held_out'],
      ['treated', 'jev'],
    ]) {
      const session = sessionIn(arm, 'parent');
      expect(await reasonFor(stack.url, session)).toBe(reason);
      expect(await reasonFor(second.url, session, { 'x-claude-code-agent-id': 'child' })).toBe(reason);
    }
  });

  it('stop steering that costs more, say so, and stay stopped until an admin resumes it', async () => {
    for (let index = 0; index < 50; index++) await reasonFor(urls()[index % 2], `conversation-${index}`);
    let probes = 0;
    const probe = (url) => reasonFor(url, sessionIn('treated', `probe-${probes++}`));
    await waitFor('the log', () => /so it is stopped/.test(stack.gateway.output() + second.output()));
    for (const url of urls()) await waitFor('the stop', async () => (await probe(url)) === 'harmful');

    const { stdout } = await run(second.url, 'report');
    expect(stdout).toMatch(new RegExp(`^${MODEL}, debugging +\\d+ +\\d+ +costs more$`, 'm'));
    expect(stdout).toContain(`Steering is stopped for ${MODEL}, debugging`);
    expect(stdout).not.toContain('unlabelled');

    second = await second.restart('SIGKILL');
    expect(await probe(second.url)).toBe('harmful');
    await run(stack.url, 'report', '--resume', MODEL, '--kind', 'debugging');
    await waitFor('steering', async () => (await probe(second.url)) === 'jev');
    expect(stack.provider.refusals).toEqual([]);
  });

  it('say that figures are stale while Redis is down, and catch up after', async () => {
    const overview = async (url) => (await fetch(`${url}/jev/insights/overview`)).json();
    await overview(second.url);
    const before = (await overview(stack.url)).totals.api.requests;
    await stack.redis.stop();
    await reasonFor(stack.url, 'during the outage');
    expect(await run(stack.url, 'report')).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('not answering'),
    });

    await stack.redis.restart();
    const requests = async () => (await overview(second.url)).totals.api.requests;
    await waitFor('the late write', async () => (await requests()) > before);
    expect(await requests()).toBe(before + 1);
  });
});
