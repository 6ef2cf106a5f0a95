import { expect, it } from '@jest/globals';
import { describeWithRedis } from '../support/redis.ts';
import { runScenario } from './scenario.ts';

// The short version: each kind of fault once. `npm run test:faults` runs the long one.
const SHORT = { seed: 'short', rounds: 1, requestsPerPhase: 24 };
const TIMEOUT_MS = 6 * 60_000;

async function expectToHold(redis) {
  const { counts, violations } = await runScenario({ ...SHORT, redis });
  expect(violations).toEqual([]);
  for (const name of ['replaysChecked', 'recallsChecked', 'streamsDrained'])
    expect(counts[name]).toBeGreaterThan(0);
  return counts;
}

it(
  'an embedded gateway keeps its promises through every fault',
  async () => {
    expect((await expectToHold(false)).recoveries).toBe(0);
  },
  TIMEOUT_MS,
);

describeWithRedis('two gateways and their workers on Redis', () => {
  it(
    'keep their promises through every fault',
    async () => {
      expect((await expectToHold(true)).recoveriesCounted).toBeGreaterThan(0);
    },
    TIMEOUT_MS,
  );
});
