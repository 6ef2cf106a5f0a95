import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { startJev } from '../support/jev-process.ts';
import { startMockJev } from '../support/mock-jev.ts';
import { describeWithRedis } from '../support/redis.ts';
import { startStack } from '../support/stack.ts';
import { waitFor } from '../support/wait.ts';
import { builder, builds, compacted, lastTurn, outputOf, recalled, stubsIn } from './rig.ts';

const JOBS = 'jev_compaction_jobs_total';
let stack, jev, others;

async function start(options) {
  stack = await startStack({
    script: builds,
    workers: ['compaction'],
    env: { JEV_ROUTING: 'off' },
    ...options,
  });
}

beforeEach(async () => {
  jev = await startMockJev({ script: () => 0.2 });
  others = [];
});

afterEach(async () => {
  const refusals = [...stack.provider.refusals, ...jev.refusals];
  await Promise.all(others.map((each) => each.stop('SIGKILL')));
  await Promise.all([stack.close(), jev.close()]);
  expect(refusals).toEqual([]);
});

describe('with a Jev key', () => {
  it('asks two questions a call, shows no secret or result, counts the cost, and asks nothing on a resume', async () => {
    await start({ jev });
    const secret = `ghp_${'a1B2c3D4e5'.repeat(3)}f6G7h8`;
    const agent = builder(stack, 'responses').say(`The token is ${secret}`);
    const stubs = await compacted(stack, agent);
    await waitFor('the queue to empty', async () => !(await stack.gateway.metric('jev_queue_depth')));
    expect(Object.keys(jev.requests[0].questions).slice(0, 2)).toEqual(['call_t1', 'result_t1']);
    expect(jev.requests.filter(({ text }) => text.includes(secret) || text.includes('compiled'))).toEqual([]);
    expect(
      await stack.gateway.metric('jev_api_cost_dollars_total', { feature: 'compaction' }),
    ).toBeGreaterThan(0);

    stack.gateway = await stack.gateway.restart('SIGTERM');
    jev.reset();
    await agent.fork().ask('Say hello. Build 0 times');
    expect(stubsIn(lastTurn(stack))).toEqual(expect.arrayContaining(stubs));
    expect(jev.requests).toEqual([]);
  });

  it.each([402, 'garbage'])('ranks locally when Jev answers %s', async (fault) => {
    jev.fault = fault;
    await start({ jev });
    await compacted(stack, builder(stack, 'responses'));
    expect(jev.requests.length).toBeGreaterThan(0);
    expect(await stack.gateway.metric(JOBS, { outcome: 'ranked_by_jev' })).toBe(0);
  });
});

describeWithRedis('on Redis', () => {
  it('another worker finishes the job of one that was killed', async () => {
    jev.fault = 'hang';
    await start({ jev, redis: true });
    await builder(stack, 'responses').ask('Build 1 times');
    await waitFor('the job to be in hand', () => jev.requests.length);
    await stack.workers.compaction.stop('SIGKILL');
    jev.fault = undefined;
    others.push(await startJev(['worker', 'compaction'], stack.env));
    expect(await waitFor('the job', () => others[0].metric(JOBS, { outcome: 'ranked_by_jev' }), 50_000)).toBe(
      1,
    );
  });

  it('two gateways in turn store a history about once, and after a flush store it again before any stub', async () => {
    await start({ redis: true });
    others.push(await startJev(['serve'], stack.env));
    const agent = builder(stack, 'responses');
    const { runTool } = agent.options;
    agent.options.runTool = (call) => {
      agent.options.url = agent.options.url === stack.url ? others[0].url : stack.url;
      return runTool(call);
    };
    await compacted(stack, agent);
    await agent.ask('Build 20 times');
    const size = JSON.stringify(agent.history).length;
    expect(await stack.gateway.metric('jev_ledger_bytes')).toBeLessThan(1.5 * size);

    await stack.redis.flush();
    await agent.ask('Build 0 times');
    expect(stubsIn(lastTurn(stack))).toEqual([]);
    const [stub] = await compacted(stack, agent);
    const build = lastTurn(stack).results.findIndex(({ text }) => text === stub);
    expect((await recalled(stack, stub)).trimEnd()).toBe(outputOf(build));
  });
});
