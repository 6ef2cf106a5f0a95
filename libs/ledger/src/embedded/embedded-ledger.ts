import type { LedgerRecord, ThreadId } from '@jev/conversation';
import type { Logger } from '@jev/telemetry';
import {
  cursorAt,
  newTag,
  ownerOf,
  parseCursor,
  pinKey,
  scopedKey,
  segment,
  sweepCutoff,
  threadKey,
  TOUCH_MS,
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
import { embeddedFeed, embeddedTable, numbered } from './shared.ts';
import { del, put, Store, type Change } from './store.ts';
import { hold, release, textKey } from './texts.ts';

/** A thread's log is `count` batches of records, `bytes` in all. */
interface Head {
  readonly tag: string;
  readonly count: number;
  readonly bytes: number;
  readonly usedAt: number;
}

const cursorOf = (head: Head | undefined): Cursor => cursorAt(head?.count ?? 0, head?.tag ?? '');

/** Every key of an owner's starts with one of these, then the owner. */
const SECTIONS = ['head', 'log', 'text', 'claim', 'held', 'table', 'feed'];

/** The ledger of one process. Heads stay in memory, so a read that finds nothing new does no I/O. */
export class EmbeddedLedger extends Ledger {
  private readonly store: Store;
  private heads = new Map<string, Head>();
  private bytesByOwner = new Map<string, number>();

  private constructor(folder: string, logger?: Logger) {
    super();
    const load = async () => {
      this.heads = new Map(await this.store.entries('head/'));
      this.bytesByOwner = new Map(await this.store.entries('bytes/'));
    };
    this.store = new Store(folder, load, logger);
  }

  static async open(folder: string, logger?: Logger): Promise<Ledger> {
    await Store.prepare(folder);
    const ledger = new EmbeddedLedger(folder, logger);
    await ledger.store.open();
    return ledger;
  }

  read(thread: ThreadId, after?: Cursor): Promise<LogPage<LedgerRecord>> {
    const key = threadKey(thread);
    const { count, tag } = parseCursor(after);
    return this.store.inTurn(async () => {
      const head = this.heads.get(key);
      if (!head) return { entries: [], cursor: cursorOf(head), restarted: count > 0 };
      if (Date.now() - head.usedAt >= TOUCH_MS) await this.touch(key);
      const restarted = count > 0 && (tag !== head.tag || count > head.count);
      const batches = await this.store.getRecent(numbered(`log/${key}/`, restarted ? 0 : count, head.count));
      return { entries: batches.flat() as LedgerRecord[], cursor: cursorOf(head), restarted };
    });
  }

  async append(thread: ThreadId, records: readonly LedgerRecord[]): Promise<Appended | undefined> {
    if (!records.length) return undefined;
    const key = threadKey(thread);
    const value = JSON.stringify(records);
    const bytes = Buffer.byteLength(value);
    return this.store.inTurn(async () => {
      const from = cursorOf(this.heads.get(key));
      const head = this.usedNow(key);
      const batch: Change = { type: 'put', key: `log/${key}/${head.count}`, value };
      const grown = { ...head, count: head.count + 1, bytes: head.bytes + bytes };
      await this.commit(key, [batch], bytes, grown);
      return { from, to: cursorOf(grown) };
    });
  }

  putTexts(thread: ThreadId, texts: readonly StoredText[]): Promise<void> {
    const key = threadKey(thread);
    return this.store.inTurn(async () => {
      const { changes, bytes } = await hold(this.store, key, texts);
      await this.commit(key, changes, bytes, this.usedNow(key));
    });
  }

  pinTexts(owner: string, texts: readonly StoredText[]): Promise<void> {
    return this.store.inTurn(async () => {
      const { changes, bytes } = await hold(this.store, pinKey(owner), texts);
      await this.commit(pinKey(owner), changes, bytes);
    });
  }

  getTexts(owner: string, ids: readonly string[]): Promise<(string | undefined)[]> {
    return this.store.inTurn(() => this.store.get(ids.map((id) => textKey(segment(owner), segment(id)))));
  }

  table<Value>(name: string, owner?: string): Table<Value> {
    return embeddedTable(this.store, scopedKey(name, owner));
  }

  feed<Entry>(name: string, capacity: number, owner?: string): Feed<Entry> {
    return embeddedFeed(this.store, scopedKey(name, owner), capacity);
  }

  async sweep(retention: Retention, now: number): Promise<void> {
    const heads = await this.store.inTurn(() => [...this.heads]);
    for (const [key, head] of heads.sort(([, a], [, b]) => a.usedAt - b.usedAt)) {
      if (head.usedAt > sweepCutoff(retention, now, this.bytes())) return;
      // Each thread takes its own turn, so requests go on, and may use it meanwhile.
      await this.store.inTurn(() => (this.heads.get(key) === head ? this.remove(key, head) : undefined));
    }
  }

  async purge(member: string): Promise<{ threads: number; texts: number }> {
    const owner = segment(member);
    const prefixes = SECTIONS.map((section) => `${section}/${owner}/`);
    const erased = await this.store.inTurn(async () => {
      const keys = await Promise.all(prefixes.map((prefix) => this.store.keys(prefix)));
      const inSection = (section: string) => keys[SECTIONS.indexOf(section)]!;
      await this.store.flush();
      await this.store.write([...keys.flat(), `bytes/${owner}`].map(del));
      for (const key of inSection('head')) this.heads.delete(key.slice('head/'.length));
      this.bytesByOwner.delete(owner);
      return { threads: inSection('head').length, texts: inSection('text').length };
    });
    for (const prefix of prefixes) await this.store.scrub(prefix);
    return erased;
  }

  size(): Promise<{ threads: number; bytes: number }> {
    return this.store.inTurn(() => ({ threads: this.heads.size, bytes: this.bytes() }));
  }

  close(): Promise<void> {
    return this.store.close();
  }

  private bytes(): number {
    return [...this.bytesByOwner.values()].reduce((sum, bytes) => sum + bytes, 0);
  }

  private usedNow(key: string): Head {
    const { tag = newTag(), count = 0, bytes = 0 } = this.heads.get(key) ?? {};
    return { tag, count, bytes, usedAt: Date.now() };
  }

  /** On a full disk the use is only remembered, and the read still succeeds. */
  private async touch(key: string): Promise<void> {
    const head = this.usedNow(key);
    this.heads.set(key, head);
    await this.store.write([put(`head/${key}`, head)]).catch(() => {});
  }

  private async remove(key: string, head: Head): Promise<void> {
    const { changes, bytes } = await release(this.store, key);
    const keys = [`head/${key}`, ...numbered(`log/${key}/`, 0, head.count)];
    await this.commit(key, [...changes, ...keys.map(del)], bytes - head.bytes);
    this.heads.delete(key);
  }

  /** Writes the changes with the totals that they move, and only then updates memory. */
  private async commit(key: string, changes: Change[], addedBytes: number, head?: Head): Promise<void> {
    const owner = ownerOf(key);
    const bytes = (this.bytesByOwner.get(owner) ?? 0) + addedBytes;
    await this.store.write([
      ...changes,
      put(`bytes/${owner}`, bytes),
      ...(head ? [put(`head/${key}`, head)] : []),
    ]);
    this.bytesByOwner.set(owner, bytes);
    if (head) this.heads.set(key, head);
  }
}
