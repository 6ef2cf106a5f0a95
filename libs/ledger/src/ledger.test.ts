import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, jest } from '@jest/globals';
import { describeWithRedis, startRedis } from '../../../test/support/redis.ts';
import { IN_USE_MS, openLedger } from './index.ts';

const DAY = 86_400_000;
const ROOMY = { idleMs: 30 * DAY, maxBytes: 1e9 };
const thread = (root, owner = 'ada') => ({ owner, root });
const record = (attempt) => ({ type: 'outcome', attempt, status: 'answered', marks: [] });

function contract(settings) {
  let ledger;
  const daysLater = (days) => jest.spyOn(Date, 'now').mockReturnValue(Date.now() + days * DAY);
  const entriesOf = async (id) => (await ledger.read(id)).entries;
  beforeEach(async () => void (ledger = await openLedger(settings())));
  afterEach(() => (jest.restoreAllMocks(), ledger.close()));

  it('reads only what follows the cursor', async () => {
    const empty = await ledger.read(thread('a'));
    await ledger.append(thread('a'), [record('1'), record('2')]);
    const first = await ledger.read(thread('a'), empty.cursor);
    const same = await ledger.read(thread('a'), first.cursor);
    await ledger.append(thread('a'), [record('3')]);
    expect([empty, first, same, await ledger.read(thread('a'), same.cursor)]).toMatchObject([
      { entries: [], restarted: false },
      { entries: [record('1'), record('2')], restarted: false },
      { entries: [], restarted: false },
      { entries: [record('3')], restarted: false },
    ]);
  });

  it('tells a writer where its records landed, so that it can skip them and no others', async () => {
    const empty = await ledger.read(thread('a'));
    const own = await ledger.append(thread('a'), [record('1')]);
    await ledger.append(thread('a'), [record('other')]);
    const later = await ledger.append(thread('a'), [record('2')]);
    expect(own.from).toBe(empty.cursor);
    expect(later.from).not.toBe(own.to);
    expect(await ledger.read(thread('a'), own.to)).toEqual({
      entries: [record('other'), record('2')],
      cursor: later.to,
      restarted: false,
    });

    await ledger.purge('ada');
    await ledger.append(thread('a'), [record('anew')]);
    expect((await ledger.append(thread('a'), [record('3')])).from).not.toBe(own.to);
  });

  it('carries out calls in the order made', async () => {
    const records = Array.from({ length: 200 }, (_, index) => record(`${index}`));
    for (const each of records) void ledger.append(thread('a'), [each]);
    void ledger.putTexts(thread('a'), [{ id: 't', text: 'text' }]);
    const answers = await Promise.all([entriesOf(thread('a')), ledger.getTexts('ada', ['t'])]);
    expect(answers).toEqual([records, ['text']]);
  });

  it('keeps records, texts, cursors and sizes when reopened', async () => {
    await ledger.append(thread('a'), [record('1')]);
    await ledger.putTexts(thread('a'), [{ id: 't', text: 'text' }]);
    const [{ cursor }, size] = [await ledger.read(thread('a')), await ledger.size()];
    await ledger.close();
    ledger = await openLedger(settings());
    expect(await ledger.read(thread('a'), cursor)).toEqual({ entries: [], cursor, restarted: false });
    expect(await ledger.getTexts('ada', ['t'])).toEqual(['text']);
    expect(await ledger.size()).toEqual(size);
  });

  it('says when a log has restarted, also once it has outgrown the old one', async () => {
    await ledger.append(thread('a'), [record('old')]);
    const { cursor } = await ledger.read(thread('a'));
    await ledger.purge('ada');
    expect(await ledger.read(thread('a'), cursor)).toMatchObject({ entries: [], restarted: true });
    for (const id of '12') await ledger.append(thread('a'), [record(id)]);
    expect(await ledger.read(thread('a'), cursor)).toMatchObject({
      entries: [record('1'), record('2')],
      restarted: true,
    });
  });

  it('returns any text exactly, and only to its owner', async () => {
    const texts = ['', '\ufeffé\r\n\0😀', 'half \ud83d', 'x'.repeat(2e6)];
    await ledger.putTexts(
      thread('a'),
      texts.map((text, index) => ({ id: `${index}`, text })),
    );
    expect(await ledger.getTexts('ada', ['0', '1', '2', '3', '\ud83d'])).toEqual([...texts, undefined]);
    expect(await ledger.getTexts('bob', ['1'])).toEqual([undefined]);
    expect(await ledger.getTexts('ada', [])).toEqual([]);
  });

  it('keeps apart names that would join to the same key', async () => {
    await ledger.append(thread('c', 'a/b'), [record('1')]);
    expect(await entriesOf(thread('b/c', 'a'))).toEqual([]);
    expect(await ledger.purge('a')).toEqual({ threads: 0, texts: 0 });
  });

  it('expires idle threads, and a text with the last that holds it', async () => {
    const shared = { id: 'shared', text: 'both' };
    await ledger.putTexts(thread('idle'), [shared, shared, { id: 'own', text: 'one' }]);
    await ledger.putTexts(thread('idle'), [shared]);
    await ledger.putTexts(thread('read'), [shared]);
    await ledger.append(thread('read'), [record('é')]);
    daysLater(20);
    await ledger.read(thread('read'));
    daysLater(20);
    await ledger.sweep(ROOMY, Date.now());
    expect(await ledger.getTexts('ada', ['shared', 'own'])).toEqual(['both', undefined]);
    await ledger.sweep(ROOMY, Date.now() + 20 * DAY);
    expect(await ledger.getTexts('ada', ['shared'])).toEqual([undefined]);
    expect(await ledger.size()).toEqual({ threads: 0, bytes: 0 });
  });

  it('removes the longest unused first at the size cap, and none that is in use', async () => {
    for (const root of 'abc') {
      daysLater(1);
      await ledger.putTexts(thread(root), [{ id: root, text: root.repeat(1000) }]);
    }
    const kept = async () => (await ledger.getTexts('ada', [...'abc'])).map(Boolean);
    await ledger.sweep({ ...ROOMY, maxBytes: 2500 }, Date.now());
    expect(await kept()).toEqual([false, true, true]);
    await ledger.sweep({ idleMs: 0, maxBytes: 0 }, Date.now() + IN_USE_MS - 1);
    expect(await kept()).toEqual([false, false, true]);
  });

  it('never sweeps pinned texts', async () => {
    await ledger.putTexts(thread('a'), [{ id: 't', text: 'text' }]);
    await ledger.pinTexts('ada', [{ id: 't', text: 'text' }]);
    await ledger.sweep({ idleMs: 0, maxBytes: 0 }, Date.now() + 999 * DAY);
    expect(await ledger.getTexts('ada', ['t'])).toEqual(['text']);
    expect((await ledger.size()).threads).toBe(0);
  });

  it("purges all of one owner's, and nothing else", async () => {
    const fill = async (owner) => {
      await ledger.append(thread('a', owner), [record('1')]);
      await ledger.putTexts(thread('a', owner), [{ id: 'held', text: 'x' }]);
      await ledger.pinTexts(owner, [{ id: 'pinned', text: 'y' }]);
      await ledger.table('totals', owner).set('k', 1);
      await ledger.feed('events', 5, owner).append([1]);
    };
    const contents = async (owner) => [
      ...(await entriesOf(thread('a', owner))),
      ...(await ledger.getTexts(owner, ['held', 'pinned'])).filter(Boolean),
      ...(await ledger.table('totals', owner).all()).values(),
      ...(await ledger.feed('events', 5, owner).read(undefined, 5)).entries,
    ];
    await fill('adam');
    const size = await ledger.size();
    await fill('ada');
    await ledger.table('totals').set('k', 2);
    const { cursor } = await ledger.feed('events', 5, 'ada').read(undefined, 5);

    expect(await ledger.purge('ada')).toEqual({ threads: 1, texts: 2 });
    expect(await contents('ada')).toEqual([]);
    expect(await contents('adam')).toEqual([record('1'), 'x', 'y', 1, 1]);
    expect(await ledger.table('totals').get('k')).toBe(2);
    expect(await ledger.size()).toEqual(size);
    expect((await ledger.feed('events', 5, 'ada').read(cursor, 5)).restarted).toBe(true);
    await fill('ada');
    expect(await contents('ada')).toHaveLength(5);
    expect((await ledger.feed('events', 5, 'ada').read(cursor, 5)).restarted).toBe(true);
  });

  it('stores tables', async () => {
    const table = ledger.table('t');
    await Promise.all([
      table.set('é/1', { n: 1 }),
      table.set('zero', 0),
      table.set('gone', 1),
      table.delete('gone'),
    ]);
    await ledger.table('t2').set('other', 1);
    expect(Object.fromEntries(await table.all())).toEqual({ 'é/1': { n: 1 }, zero: 0 });
    expect([await table.get('zero'), await table.get('gone')]).toEqual([0, undefined]);
  });

  it('pages through a feed, skipping what it has trimmed', async () => {
    const feed = ledger.feed('f', 4);
    const empty = await feed.read(undefined, 2);
    await feed.append([1, 2, 3]);
    const first = await feed.read(empty.cursor, 2);
    await feed.append([4, 5, 6, 7, 8]);
    const second = await feed.read(first.cursor, Infinity);
    expect([first, second, await feed.read(second.cursor, 9)]).toMatchObject([
      { entries: [1, 2], restarted: false },
      { entries: [5, 6, 7, 8], restarted: false },
      { entries: [], restarted: false },
    ]);
  });
}

describe('the embedded ledger', () => {
  const root = mkdtempSync(join(tmpdir(), 'jev-ledger-'));
  let home;
  beforeEach(() => void (home = mkdtempSync(join(root, 'home-'))));
  afterAll(() => rmSync(root, { recursive: true }));
  contract(() => ({ home }));
});

describeWithRedis('the ledger on Redis', () => {
  let redis;
  beforeAll(async () => void (redis = await startRedis()));
  beforeEach(() => redis.flush());
  afterAll(() => redis.close());
  contract(() => ({ redisUrl: redis.url }));
});
