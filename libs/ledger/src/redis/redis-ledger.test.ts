import { afterEach, beforeEach, expect, it, jest } from '@jest/globals';
import { createLogger } from '@jev/telemetry';
import { describeWithRedis, startRedis } from '../../../../test/support/redis.ts';
import { sleep, waitFor } from '../../../../test/support/wait.ts';
import { LedgerUnavailable, openLedger } from '../index.ts';

const THREAD = { owner: 'ada', root: 'r' };
const record = (attempt) => ({ type: 'outcome', attempt, status: 'answered', marks: [] });

describeWithRedis('the ledger when Redis fails', () => {
  let redis, ledger, log;
  const open = (redisUrl = redis.url) =>
    openLedger(
      { redisUrl },
      createLogger({ logLevel: 'info' }, (line) => log.push(JSON.parse(line).level)),
    );
  beforeEach(async () => {
    log = [];
    redis = await startRedis();
    ledger = await open();
    await ledger.append(THREAD, [record('1')]);
  });
  afterEach(async () => {
    jest.restoreAllMocks();
    await ledger.close();
    await redis.close();
  });

  it('rejects while it is down, logs that once, and goes on when it is back', async () => {
    const { cursor } = await ledger.read(THREAD);
    await redis.stop();
    await sleep(400);
    await expect(ledger.append(THREAD, [record('lost')])).rejects.toThrow(LedgerUnavailable);
    await redis.restart();
    expect(await waitFor('Redis', () => ledger.read(THREAD, cursor))).toMatchObject({
      entries: [],
      restarted: false,
    });
    expect(log).toEqual(['warn', 'info']);
  });

  it('rejects a call in flight, and does not send it again', async () => {
    await redis.pause();
    const append = ledger.append(THREAD, [record('2')]).catch(() => 'rejected');
    await redis.restart();
    expect(await append).toBe('rejected');
    expect((await waitFor('Redis', () => ledger.read(THREAD))).entries).toEqual([record('1')]);
  });

  it.each(['stop', 'pause'])('opens during a %s', async (fault) => {
    await ledger.close();
    await redis[fault]();
    ledger = await open();
    await expect(ledger.read(THREAD)).rejects.toThrow(LedgerUnavailable);
    await (fault === 'stop' ? redis.restart() : redis.resume());
    expect((await waitFor('Redis', () => ledger.read(THREAD))).entries).toHaveLength(1);
  });

  it.each(['FLUSHALL', 'RPOP jev:ledger:log:ada/r'])('says that a log restarted after %s', async (loss) => {
    const { cursor } = await ledger.read(THREAD);
    await redis.command(loss);
    await ledger.append(THREAD, [record('2')]);
    expect(await ledger.read(THREAD, cursor)).toMatchObject({ entries: [record('2')], restarted: true });
  });

  it('still reads and sweeps when it is out of memory', async () => {
    await ledger.putTexts(THREAD, [{ id: 't', text: 'text' }]);
    await redis.command('CONFIG SET maxmemory 1');
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000);
    await expect(ledger.append(THREAD, [record('2')])).rejects.toThrow('OOM');
    expect((await ledger.read(THREAD)).entries).toEqual([record('1')]);
    await ledger.sweep({ idleMs: 0, maxBytes: 0 }, Date.now() * 2);
    expect(await ledger.size()).toEqual({ threads: 0, bytes: 0 });
  });

  it('leaves a newer format alone, at start-up and while running', async () => {
    await redis.command('INCR jev:ledger:format');
    await expect(open()).rejects.toThrow('has format 2');
    await expect(ledger.append(THREAD, [record('2')])).rejects.toThrow('upgrade jev-relay');
  });

  it('names a wrong password without repeating it', async () => {
    await redis.command('CONFIG SET requirepass right');
    const { message } = await open(redis.url.replace('//', '//:hunter2@')).catch((error) => error);
    expect(message).toBe(`Redis at 127.0.0.1:${redis.port} refused the user or password in JEV_REDIS_URL`);
  });
});
