import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, describe, expect, it } from '@jest/globals';
import { Redis } from 'ioredis';
import { Registry } from 'prom-client';
import { describeWithRedis, startRedis } from '../../../test/support/redis.ts';
import { waitFor } from '../../../test/support/wait.ts';
import { openQueue } from './index.ts';

const logger = { info() {}, warn() {} };
const tuning = { attempts: 3, backoffMs: 40, leaseMs: 500 };
const one = { concurrency: 1 };
const soon = (ms = 5000) => Date.now() + ms;

const opened = [];
const closeAll = () => Promise.all(opened.splice(0).map((queue) => queue.close()));

async function open(redisUrl?, registry?) {
  const queue = openQueue({ redisUrl }, { logger, tuning, registry });
  opened.push(queue);
  await queue.ready();
  return queue;
}

function gate() {
  let lift;
  return { passed: new Promise((resolve) => (lift = resolve)), lift };
}

/** `openPair` gives the gateway's end and the worker's. */
function contract(openPair) {
  it('gives each caller its own reply', async () => {
    const [gateway, worker] = await openPair();
    worker.work('route', (n) => sleep(20 - n, n * 2), { concurrency: 20 });
    const numbers = Array.from({ length: 20 }, (_, n) => n);
    const replies = await Promise.all(numbers.map((n) => gateway.call('route', n, soon())));
    expect(replies).toEqual(numbers.map((n) => n * 2));
  });

  it('rejects when the handler throws, and when it is late', async () => {
    const [gateway, worker] = await openPair();
    const { passed, lift } = gate();
    worker.work('route', (how) => (how === 'throw' ? Promise.reject(new Error('no')) : passed), one);
    await expect(gateway.call('route', 'throw', soon())).rejects.toMatchObject({ reason: 'worker_failed' });
    await expect(gateway.call('route', 'hang', soon(50))).rejects.toMatchObject({ reason: 'timeout' });
    lift();
  });

  it('never works a job that is past its deadline', async () => {
    const [gateway, worker] = await openPair();
    await expect(gateway.call('route', 'stale', soon(20))).rejects.toMatchObject({ reason: 'timeout' });
    await sleep(30);
    const seen = [];
    worker.work('route', async (data) => seen.push(data), one);
    await gateway.call('route', 'fresh', soon());
    expect(seen).toEqual(['fresh']);
  });

  it('works only the newest of the waiting jobs with one key', async () => {
    const [gateway, worker] = await openPair();
    for (const data of ['a1', 'a2', 'b1', 'a3']) await gateway.submit('compact', data[0], data);
    const seen = [];
    worker.work('compact', async (data) => seen.push(data), one);
    await waitFor('both keys', () => seen.length === 2);
    expect(seen).toEqual(['a3', 'b1']);
  });

  it('works data that came while its key was in hand, afterwards', async () => {
    const [gateway, worker] = await openPair();
    const { passed, lift } = gate();
    const seen = [];
    worker.work('compact', async (data) => seen.push(data) && passed, { concurrency: 4 });
    await gateway.submit('compact', 'a', 1);
    await waitFor('the first job', () => seen.length === 1);
    await gateway.submit('compact', 'a', 2);
    await gateway.submit('compact', 'a', 3);
    await sleep(50);
    expect(seen).toEqual([1]);
    lift();
    await waitFor('the second job', () => seen.length === 2);
    expect(seen).toEqual([1, 3]);
  });

  it('retries a failing job, gives it up, and still takes its key afterwards', async () => {
    const [gateway, worker] = await openPair();
    const seen = [];
    const failing = async (data) => {
      seen.push(data);
      if (data === 'bad') throw new Error('no');
    };
    worker.work('compact', failing, one);
    await gateway.submit('compact', 'a', 'bad');
    await waitFor('every attempt', () => seen.length === 3);
    await gateway.submit('compact', 'a', 'good');
    await waitFor('the next job', () => seen.length === 4);
    expect(seen).toEqual(['bad', 'bad', 'bad', 'good']);
  });

  it('lists what live workers announce', async () => {
    const [gateway, worker] = await openPair();
    const announcement = { jev: { provider: 'typesafe', host: 'jev.test' } };
    const running = worker.work('route', async () => 0, { ...one, announcement });
    await waitFor('the worker', () => gateway.workers('route').length === 1);
    expect([gateway.workers('route'), gateway.workers('compact')]).toEqual([[announcement], []]);
    await running.close();
    await waitFor('it to leave', () => gateway.workers('route').length === 0);
  });

  it('finishes the job in hand before it closes', async () => {
    const [gateway, worker] = await openPair();
    const stages = [];
    worker.work('compact', async () => stages.push('begun') && stages.push(await sleep(150, 'done')), one);
    await gateway.submit('compact', 'a', 1);
    await waitFor('the job', () => stages.length > 0);
    await worker.close();
    expect(stages).toEqual(['begun', 'done']);
  });

  it('shares counts, up to a limit and for a time', async () => {
    const [first, second] = await openPair();
    const taken = [];
    for (const queue of [first, second, first]) taken.push(await queue.count('k', 0.4, 1, 500));
    expect([...taken, await second.count('k', 0.1, 1, 500)]).toEqual([true, true, false, true]);
    await waitFor('the count to lapse', () => second.count('k', 1, 1, 500));
  });

  it('reports depth and age', async () => {
    const registry = new Registry();
    const [gateway] = await openPair(registry);
    await gateway.submit('compact', 'a', 1);
    await gateway.submit('compact', 'b', 1);
    await sleep(20);
    const text = await registry.metrics();
    expect(text).toContain('jev_queue_depth{queue="compact"} 2');
    expect(text).toContain('jev_queue_depth{queue="route"} 0');
    expect(Number(/age_seconds\{queue="compact"\} (.+)/.exec(text)[1])).toBeGreaterThan(0.01);
  });
}

describe('the embedded queue', () => {
  afterEach(closeAll);
  contract(async (registry) => Array(2).fill(await open(undefined, registry)));
});

describeWithRedis('the queue on Redis', () => {
  let redis;
  beforeAll(async () => void (redis = await startRedis()));
  afterEach(() => closeAll().then(redis.flush));
  afterAll(() => redis.close());

  contract((registry) => Promise.all([open(redis.url, registry), open(redis.url)]));

  it("hands a dead worker's job to another", async () => {
    const [gateway, doomed] = [await open(redis.url), await open(redis.url)];
    const seen = [];
    doomed.work('compact', (data) => new Promise(() => seen.push(`doomed ${data}`)), one);
    await gateway.submit('compact', 'a', 1);
    await waitFor('the job', () => seen.length === 1);
    // With Redis away, closing abandons the job as a crash would.
    await redis.stop();
    await doomed.close();
    await redis.restart();
    gateway.work('compact', async (data) => seen.push(`heir ${data}`), one);
    await waitFor('the heir', () => seen.length === 2);
    expect(seen).toEqual(['doomed 1', 'heir 1']);
  });

  it('refuses at once while Redis is down, and works again when it is back', async () => {
    const [gateway, worker] = [await open(redis.url), await open(redis.url)];
    worker.work('route', async (n) => n + 1, one);
    expect(await gateway.call('route', 1, soon())).toBe(2);
    await redis.stop();
    await expect(gateway.call('route', 1, soon())).rejects.toMatchObject({ reason: 'unavailable' });
    await expect(gateway.submit('compact', 'a', 1)).rejects.toThrow();
    await redis.restart();
    await waitFor('a reply', async () => (await gateway.call('route', 2, soon(300))) === 3);
  });

  it('starts without Redis, and joins it later', async () => {
    await redis.stop();
    const queue = await open(redis.url);
    queue.work('route', async () => 'here', one);
    await redis.restart();
    await waitFor('the worker', () => queue.workers('route').length === 1);
    await waitFor('a reply', async () => (await queue.call('route', 0, soon(300))) === 'here');
  });

  it('keeps the deadline while Redis stalls', async () => {
    const gateway = await open(redis.url);
    await redis.pause();
    await expect(gateway.call('route', 1, soon(50))).rejects.toMatchObject({ reason: 'timeout' });
    await redis.resume();
  });

  it('keeps no text past the deadline of a job that no worker takes', async () => {
    const queue = await open(redis.url);
    const reader = new Redis(redis.url);
    const holdsText = async () => {
      const dumps = await Promise.all((await reader.keys('*')).map((key) => reader.dumpBuffer(key)));
      return dumps.some((dump) => dump?.includes('private'));
    };
    await reader.config('SET', 'rdbcompression', 'no');
    const call = queue.call('route', 'private', soon(1000)).catch(({ reason }) => reason);
    await waitFor('the text', holdsText);
    expect(await call).toBe('timeout');
    await waitFor('the text to go', async () => !(await holdsText()));
    reader.disconnect();
  });

  it('leaves no job data behind', async () => {
    const queue = await open(redis.url);
    let worked = 0;
    for (const name of ['route', 'compact']) queue.work(name, async () => ++worked, one);
    await queue.call('route', 'private', soon());
    await queue.submit('compact', 'a', 'private');
    const leftovers = async () => (await redis.command('KEYS *')).match(/newest|:\d+\r/g);
    await waitFor('the data to go', async () => worked === 2 && !(await leftovers()));
  });
});
