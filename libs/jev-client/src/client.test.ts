import { resolveSettings } from '@jev/config';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { Registry } from 'prom-client';
import { JEV_KEY, startMockJev } from '../../../test/support/mock-jev.ts';
import { waitFor } from '../../../test/support/wait.ts';
import { openQueue } from '../../queue/src/index.ts';
import { createJevClient, endpointOf, openJev } from './index.ts';

const settingsOf = (env) => resolveSettings({ env, file: { path: 'config.yaml', values: {} } });
const logger = { debug() {}, info() {}, warn() {} };

const QUESTIONS = {
  tool: { type: 'choice', instructions: 'Which?', criteria: { read: 'Open', grep: 'Search', edit: null } },
  act: { type: 'noul', instructions: 'Act?' },
};
const script = (id) => (id === 'tool' ? { choice: 'grep', probability: 0.82 } : 0.97);

let jev;
beforeAll(async () => void (jev = await startMockJev({ script, omitsConfidence: true })));
beforeEach(() => jev.reset());
afterAll(() => jev.close());

const light = () => createJevClient({ apiKey: JEV_KEY, baseUrl: jev.url });
const outcome = (client, options = {}) =>
  client.ask('state', QUESTIONS, { priority: 'routing', deadline: Date.now() + 5000, ...options }).then(
    () => 'answered',
    (error) => error.reason,
  );

function workers(env = {}) {
  const parts = { settings: settingsOf({ ...jev.env, ...env }), registry: new Registry(), logger };
  const queue = openQueue({}, { logger });
  const [routing, compaction] = ['routing', 'compaction'].map((name) => openJev(name, { ...parts, queue }));
  return { routing, compaction, registry: parts.registry };
}

describe('providers', () => {
  it("ignores a reseller's key unless JEV_PROVIDER names it", () => {
    const keys = { OPENROUTER_API_KEY: 'or', TYPESAFE_BASE_URL: 'http://127.0.0.1:1' };
    expect(endpointOf(settingsOf(keys))).toBeUndefined();
    expect(
      endpointOf(settingsOf({ ...keys, JEV_PROVIDER: 'vercel', TYPESAFE_API_KEY: 't' })),
    ).toBeUndefined();
    expect(endpointOf(settingsOf({ ...keys, JEV_PROVIDER: 'openrouter' }))).toMatchObject({
      url: 'https://openrouter.ai/api/v1/systemone',
      apiKey: 'or',
    });
  });

  it('sends no key to a local endpoint', () => {
    const env = { JEV_PROVIDER: 'local', JEV_URL: 'http://127.0.0.1:9/v1/', TYPESAFE_API_KEY: 't' };
    expect(endpointOf(settingsOf(env))).toMatchObject({
      url: 'http://127.0.0.1:9/v1/systemone',
      apiKey: undefined,
    });
  });
});

describe.each([
  ['the light client', light],
  ["a worker's client", () => workers().routing],
])('%s', (_, open) => {
  it('masks the question, and works out a confidence that is left out', async () => {
    let sent;
    const state = { task: 'Use sk-Zq7Xv2Lm9Kd4Zq7Xv2Lm9Kd4 \ud83d' };
    const { answers, dollars, inputTokens } = await open().ask(state, QUESTIONS, {
      onSend: (body) => (sent = body),
    });
    expect(answers).toMatchObject({
      act: { noul: 0.97 },
      tool: { choice: 'grep', confidence: expect.closeTo(0.73) },
    });
    expect(dollars).toBeCloseTo((inputTokens * 0.042) / 1e6, 12);
    expect(jev.requests).toMatchObject([{ text: sent, state: { task: 'Use [secret] ' } }]);
  });

  it.each([
    ['hang', 'timeout', 1],
    ['stall', 'timeout', 1],
    ['reset', 'unreachable', 2],
    ['html', 'server_error', 2],
    ['garbage', 'bad_answer', 1],
    ['blocked', 'blocked', 1],
    [402, 'no_credit', 1],
    [403, 'unauthorized', 1],
    [429, 'rate_limited', 1],
  ])('reports %s as %s', async (fault, reason, tries) => {
    jev.fault = fault;
    expect(await outcome(open(), reason === 'timeout' ? { deadline: Date.now() + 300 } : {})).toBe(reason);
    await waitFor('each try', () => jev.requests.length === tries);
  });
});

it.each([{ noul: 1.2 }, { choice: 'toString', probabilities: {} }, { choice: 'grep' }, null])(
  'leaves out the malformed answer %j and keeps the rest',
  async (raw) => {
    jev.script = (id) => (id === 'tool' ? { raw } : 0.2);
    expect((await light().ask('state', QUESTIONS)).answers).toEqual({ act: { noul: 0.2 } });
  },
);

it('says when a question is too long', async () => {
  await expect(light().ask('word '.repeat(30_000), QUESTIONS)).rejects.toMatchObject({ reason: 'too_long' });
});

it("keeps the deadline when the user's fetch ignores it", async () => {
  const client = createJevClient({ apiKey: 'k', fetch: () => new Promise(() => {}) });
  expect(await outcome(client, { deadline: Date.now() + 20 })).toBe('timeout');
});

it('stops asking after three outages, and resumes when Jev is back', async () => {
  const { routing, registry } = workers();
  jev.fault = 402;
  const outcomes = [];
  for (let n = 0; n < 4; n++) outcomes.push(await outcome(routing));
  expect(outcomes).toEqual(['no_credit', 'no_credit', 'no_credit', 'breaker_open']);
  expect(jev.requests).toHaveLength(3);
  expect(await registry.metrics()).toContain('jev_breaker_open{breaker="jev_routing"} 1');
  jev.fault = undefined;
  await waitFor('an answer', async () => (await outcome(routing)) === 'answered');
  expect(routing.breaker.isOpen).toBe(false);
});

it('does not take blocked content for an outage', async () => {
  const client = light();
  jev.fault = 'blocked';
  for (let n = 0; n < 5; n++) expect(await outcome(client)).toBe('blocked');
});

it('waits out a 429 in the background', async () => {
  jev.fault = 429;
  const pending = outcome(light(), { priority: 'background' });
  await waitFor('the first try', () => jev.requests.length > 0);
  jev.fault = undefined;
  expect(await pending).toBe('answered');
});

it('keeps half of the shared rate limit for routing', async () => {
  const { routing, compaction } = workers({ JEV_RATE_LIMIT: '4' });
  const background = [1, 2, 3, 4].map(() => outcome(compaction, { priority: 'background' }));
  const urgent = [1, 2, 3].map(() => outcome(routing));
  expect(await Promise.all(urgent)).toEqual(['answered', 'answered', 'rate_limited']);
  expect(await Promise.all(background)).toEqual(Array(4).fill('answered'));
});

it('keeps the last of the daily budget for routing', async () => {
  const { routing, compaction, registry } = workers({ JEV_DAILY_BUDGET: '0.00004' });
  const untilRefused = async (client, priority) => {
    let answered = 0;
    for (; (await outcome(client, { priority })) === 'answered';) answered++;
    expect(await outcome(client, { priority })).toBe('over_budget');
    return answered;
  };
  expect(await untilRefused(compaction, 'background')).toBeGreaterThan(3);
  expect(await untilRefused(routing, 'routing')).toBeGreaterThan(0);
  const { values } = await registry.getSingleMetric('jev_api_cost_dollars_total').get();
  expect(values[0].value + values[1].value).toBeLessThanOrEqual(0.00004);
});
