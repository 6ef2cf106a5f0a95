import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { describeWithRedis, startRedis } from './redis.ts';
import { sleep } from './wait.ts';

describeWithRedis('a test Redis', () => {
  let redis;
  beforeAll(async () => void (redis = await startRedis()));
  afterAll(() => redis.close());

  it('keeps its data across a crash, and loses it to a flush', async () => {
    await redis.command('SET kept 1');
    await redis.stop();
    await expect(redis.command('PING')).rejects.toBeDefined();
    await redis.restart();
    expect(await redis.command('EXISTS kept')).toBe(':1');
    await redis.flush();
    expect(await redis.command('EXISTS kept')).toBe(':0');
  });

  it('answers nothing while paused', async () => {
    await redis.pause();
    const reply = redis.command('PING');
    expect(await Promise.race([reply, sleep(100, 'silent')])).toBe('silent');
    await redis.resume();
    expect(await reply).toBe('+PONG');
  });
});
