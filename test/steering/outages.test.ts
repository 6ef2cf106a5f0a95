import { describe, expect, it } from '@jest/globals';
import { startJev } from '../support/jev-process.ts';
import { prefers } from '../support/mock-jev.ts';
import { describeWithRedis } from '../support/redis.ts';
import { waitFor } from '../support/wait.ts';
import { fresh, outcomeOf, useRig } from './rig.ts';

const env = { JEV_TIMEOUT_MS: '400' };

function driving(rig) {
  const send = () => rig.stack.agent('messages').say(fresh()).step();
  return {
    async untilSteered() {
      rig.jev.script = prefers({ tool: 'Read' });
      await waitFor('a hint', async () => outcomeOf(await send()) === 'hint jev');
    },
    /** The reasons given for six requests, each of which must be answered with its own bytes. */
    async reasons() {
      const reasons = [];
      while (reasons.length < 6) {
        const step = await send();
        expect([step.text, rig.stack.provider.requests.at(-1).bytes]).toEqual(['Done.', step.sent]);
        reasons.push(step.headers['x-jev-gateway-reason']);
      }
      return reasons.join(' ');
    },
  };
}

function jevOutages(rig) {
  const { untilSteered, reasons } = driving(rig);

  it('Jev times out: the original goes on, without waiting once the breaker is open, until Jev is back', async () => {
    await untilSteered();
    rig.jev.fault = 'hang';
    expect(await reasons()).toMatch(/^((jev_)?timeout ){3}breaker_open breaker_open breaker_open$/);
    expect(await rig.stack.gateway.metric('jev_breaker_open', { breaker: 'queue' })).toBe(1);
    rig.jev.fault = undefined;
    await untilSteered();
  });
}

describe('embedded', () => jevOutages(useRig({ env })));

describeWithRedis('on Redis', () => {
  const rig = useRig({ env, redis: true });
  const { untilSteered, reasons } = driving(rig);

  jevOutages(rig);

  it('the worker is killed: requests are answered, and steered again by its successor', async () => {
    await untilSteered();
    const { workers } = rig.stack;
    await workers.routing.stop('SIGKILL');
    expect(await reasons()).toMatch(/^(timeout ){1,3}((breaker_open|no_worker) ?)+$/);
    rig.jev.requests.length = 0;
    workers.routing = await workers.routing.restart();
    const missed = rig.stack.provider.turns.slice(-6).map(({ parts }) => parts.at(-1).text);
    await untilSteered();
    expect(rig.jev.requests.filter(({ state }) => missed.includes(state.request))).toEqual([]);
  });

  it.each([
    ['stopped', 'stop', 'restart'],
    ['stalled', 'pause', 'resume'],
  ])('Redis is %s: requests are answered, and steered again when it is back', async (_, fail, mend) => {
    await untilSteered();
    await rig.stack.redis[fail]();
    expect(await reasons()).toBe(Array(6).fill('ledger_unavailable').join(' '));
    await rig.stack.redis[mend]();
    await untilSteered();
  });

  it('a gateway without a key steers by what the workers announce, and says where the text goes', async () => {
    const { stack } = rig;
    await stack.gateway.stop();
    stack.gateway = await startJev(['serve'], { ...stack.env, TYPESAFE_API_KEY: undefined });
    await untilSteered();
    await waitFor('the notice', () => stack.gateway.output().includes('Sent to TypeSafe'));
  });

  it('a worker stops on SIGTERM even while Redis is down', async () => {
    await rig.stack.redis.stop();
    expect((await rig.stack.workers.routing.stop()).code).toBe(0);
  });
});
