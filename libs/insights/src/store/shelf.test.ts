import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { openLedger } from '@jev/ledger';
import { removeFolder, temporaryFolder } from '../../../../test/support/jev-process.ts';
import { describeWithRedis, startRedis } from '../../../../test/support/redis.ts';
import { sleep, waitFor } from '../../../../test/support/wait.ts';
import { PAUSE_MS } from '../holdout/trials.ts';
import { anEntry } from '../testing/traffic.ts';
import { Shelf } from './shelf.ts';

let ledger;
const gateway = (on = ledger) => new Shelf(on, PAUSE_MS);

async function requestsSeenBy(shelf, member = 'ada') {
  await shelf.catchUp();
  return shelf.bookOf(member).hours.reduce((sum, hour) => sum + hour.totals.requests, 0);
}

async function writeBatches(shelf, batches, member = 'ada') {
  for (let batch = 0; batch < batches; batch++) {
    shelf.record(member, anEntry({ turn: `${batch}` }));
    await shelf.flush();
  }
}

function contract() {
  it('gives every gateway the same book', async () => {
    const gateways = [gateway(), gateway()];
    await Promise.all(gateways.map((each) => writeBatches(each, 120)));
    for (const each of gateways) expect(await requestsSeenBy(each)).toBe(240);
    expect(gateways[0].bookOf('ada').save()).toEqual(gateways[1].bookOf('ada').save());
  });

  it('outlasts its feed, for a gateway that restarts and one that fell behind', async () => {
    const [busy, idle] = [gateway(), gateway()];
    await writeBatches(idle, 1);
    await writeBatches(busy, 1150);
    expect(await requestsSeenBy(idle)).toBe(1151);
    expect(await requestsSeenBy(gateway())).toBe(1151);
  });

  it("forgets a purged member on every gateway, and keeps the others' books", async () => {
    const [first, second] = [gateway(), gateway()];
    await writeBatches(first, 110);
    await writeBatches(first, 2, 'bob');
    await second.catchUp();
    await ledger.purge('ada');
    await writeBatches(first, 1);
    for (const each of [first, second, gateway()]) {
      expect(await requestsSeenBy(each)).toBe(1);
      expect(await requestsSeenBy(each, 'bob')).toBe(2);
    }
  });

  it('discards a checkpoint that was saved during a purge', async () => {
    await writeBatches(gateway(), 100);
    const tables = ['checkpoint', 'progress'].map((name) => ledger.table(`insights-v1-${name}`, 'ada'));
    const saved = await Promise.all(tables.map((table) => table.all()));
    await ledger.purge('ada');
    for (const [index, table] of tables.entries()) await table.set(...[...saved[index]][0]);
    expect(await requestsSeenBy(gateway())).toBe(0);
    expect((await tables[0].all()).size).toBe(0);
  });

  it('counts a batch once when its write succeeded but seemed to fail', async () => {
    let failures = 1;
    const forgetful = {
      table: (...args) => ledger.table(...args),
      feed(...args) {
        const feed = ledger.feed(...args);
        const append = (batches) =>
          feed.append(batches).then(() => failures-- > 0 && Promise.reject(new Error('reset')));
        return { ...feed, append };
      },
    };
    const shelf = gateway(forgetful);
    await expect(writeBatches(shelf, 1)).rejects.toThrow('reset');
    await writeBatches(shelf, 1);
    expect(await requestsSeenBy(shelf)).toBe(2);
  });
}

describe('on the embedded ledger', () => {
  let home;
  beforeEach(async () => void (ledger = await openLedger({ home: (home = temporaryFolder()) })));
  afterEach(() => ledger.close().then(() => removeFolder(home)));
  contract();

  it('holds a bounded number of entries while nothing is written', () => {
    const shelf = gateway();
    const kept = Array.from({ length: 25_000 }, () => shelf.record('ada', anEntry())).filter(Boolean);
    expect(kept).toHaveLength(20_000);
  });
});

describeWithRedis('on Redis', () => {
  let redis;
  beforeAll(async () => void (redis = await startRedis()));
  afterAll(() => redis.close());
  beforeEach(async () => void (ledger = await openLedger({ redisUrl: redis.url })));
  afterEach(() => ledger.close().then(redis.flush));
  contract();

  it.each([
    ['down', 'stop', 'restart'],
    ['stalled', 'pause', 'resume'],
  ])('writes later what came while Redis was %s', async (_, fail, mend) => {
    const shelf = gateway();
    await writeBatches(shelf, 2);
    await redis[fail]();
    await Promise.race([writeBatches(shelf, 1).catch(() => {}), sleep(200)]);
    shelf.record('ada', anEntry());
    await redis[mend]();
    await waitFor('a write', () => shelf.flush().then(() => true));
    expect(await requestsSeenBy(gateway())).toBe(4);
  });
});
