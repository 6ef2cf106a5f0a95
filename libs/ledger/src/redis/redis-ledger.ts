import type { LedgerRecord, ThreadId } from '@jev/conversation';
import type { Logger } from '@jev/telemetry';
import {
  cursorAt,
  newTag,
  parseCursor,
  pinKey,
  scopedKey,
  segment,
  sweepCutoff,
  TAG_LENGTH,
  threadKey,
} from '../layout.ts';
import {
  Ledger,
  type Appended,
  type Cursor,
  type Feed,
  type LogPage,
  type Retention,
  type StoredText,
  type Table,
} from '../ledger.ts';
import { Connection } from './connection.ts';

// Texts are stored as JSON, which keeps the lone surrogates that UTF-8 would lose.
const asArguments = (texts: readonly StoredText[]) =>
  texts.flatMap(({ id, text }) => [id, JSON.stringify(text)]);

/** The ledger that a team's gateways and workers share. */
export class RedisLedger extends Ledger {
  private constructor(private readonly redis: Connection) {
    super();
  }

  static async open(url: string, logger?: Logger): Promise<Ledger> {
    const connection = new Connection(url, logger);
    await connection.open();
    return new RedisLedger(connection);
  }

  async read(thread: ThreadId, after?: Cursor): Promise<LogPage<LedgerRecord>> {
    const { count, tag } = parseCursor(after);
    const args = [threadKey(thread), count, tag, Date.now()];
    const [from, batches] = await this.redis.run<[number, string[]]>('readLog', args);
    return {
      entries: batches.flatMap((batch) => JSON.parse(batch.slice(TAG_LENGTH))),
      cursor: cursorAt(from + batches.length, batches.at(-1)?.slice(0, TAG_LENGTH) ?? (from ? tag : '')),
      restarted: from !== count,
    };
  }

  async append(thread: ThreadId, records: readonly LedgerRecord[]): Promise<Appended | undefined> {
    if (!records.length) return undefined;
    const tag = newTag();
    const args = [threadKey(thread), tag + JSON.stringify(records), Date.now()];
    const [count, earlierTag] = await this.redis.run<[number, string]>('appendLog', args);
    return { from: cursorAt(count - 1, earlierTag), to: cursorAt(count, tag) };
  }

  putTexts(thread: ThreadId, texts: readonly StoredText[]): Promise<void> {
    return this.redis.run('holdTexts', [threadKey(thread), Date.now(), ...asArguments(texts)]);
  }

  pinTexts(owner: string, texts: readonly StoredText[]): Promise<void> {
    return this.redis.run('holdTexts', [pinKey(owner), '', ...asArguments(texts)]);
  }

  getTexts(owner: string, ids: readonly string[]): Promise<(string | undefined)[]> {
    return this.getFields(`texts:${segment(owner)}`, ids);
  }

  table<Value>(name: string, owner?: string): Table<Value> {
    const table = scopedKey(name, owner);
    return {
      get: async (key) => (await this.getFields<Value>(`table:${table}`, [key]))[0],
      all: async () => {
        const flat = await this.redis.run<string[]>('allFields', [table]);
        const all = new Map<string, Value>();
        for (let at = 0; at < flat.length; at += 2) all.set(flat[at]!, JSON.parse(flat[at + 1]!));
        return all;
      },
      set: (key, value) => this.redis.run('setField', [table, key, JSON.stringify(value)]),
      delete: (key) => this.redis.run('deleteField', [table, key]),
    };
  }

  feed<Entry>(name: string, capacity: number, owner?: string): Feed<Entry> {
    const feed = scopedKey(name, owner);
    return {
      append: (entries) =>
        this.redis.run('appendFeed', [
          feed,
          newTag(),
          capacity,
          ...entries.map((entry) => JSON.stringify(entry)),
        ]),
      read: async (after, limit) => {
        const { count, tag } = parseCursor(after);
        const args = [feed, count, tag, Math.min(limit, capacity)];
        const [to, newest, restarted, entries] = await this.redis.run<[number, string, number, string[]]>(
          'readFeed',
          args,
        );
        return {
          entries: entries.map((json) => JSON.parse(json)),
          cursor: cursorAt(to, newest),
          restarted: restarted === 1,
        };
      },
    };
  }

  async sweep(retention: Retention, now: number): Promise<void> {
    let bytes: number | undefined = (await this.size()).bytes;
    while (bytes !== undefined)
      bytes = await this.redis.run<number | undefined>('removeOldest', [sweepCutoff(retention, now, bytes)]);
  }

  async purge(owner: string): Promise<{ threads: number; texts: number }> {
    const [threads, texts] = await this.redis.run<[number, number]>('purgeOwner', [pinKey(owner)]);
    if (threads + texts) await this.redis.scrub();
    return { threads, texts };
  }

  async size(): Promise<{ threads: number; bytes: number }> {
    const [threads, bytes] = await this.redis.run<[number, number]>('measure');
    return { threads, bytes };
  }

  close(): Promise<void> {
    return this.redis.close();
  }

  private async getFields<Value>(hash: string, fields: readonly string[]): Promise<(Value | undefined)[]> {
    const values = await this.redis.run<(string | null)[]>('getFields', [hash, ...fields]);
    return values.map((json) => (json ? JSON.parse(json) : undefined));
  }
}
