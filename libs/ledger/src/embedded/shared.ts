import { cursorAt, newTag, parseCursor, segment } from '../layout.ts';
import type { Feed, Table } from '../ledger.ts';
import { del, put, type Store } from './store.ts';

/** The keys of items `from` up to, but not including, `to`. */
export const numbered = (prefix: string, from: number, to: number): string[] =>
  Array.from({ length: Math.max(0, to - from) }, (_, index) => `${prefix}${from + index}`);

export function embeddedTable<Value>(store: Store, name: string): Table<Value> {
  const prefix = `table/${name}/`;
  return {
    get: (key) => store.inTurn(async () => (await store.get<Value>([prefix + segment(key)]))[0]),
    all: async () => {
      const entries = await store.inTurn(() => store.entries<Value>(prefix));
      return new Map(entries.map(([key, value]) => [decodeURIComponent(key), value]));
    },
    set: async (key, value) => {
      const change = put(prefix + segment(key), value);
      return store.inTurn(() => store.write([change]));
    },
    delete: (key) => store.inTurn(() => store.write([del(prefix + segment(key))])),
  };
}

/** The feed holds entries `first` up to `end`. */
interface FeedHead {
  readonly tag: string;
  readonly first: number;
  readonly end: number;
}

export function embeddedFeed<Entry>(store: Store, name: string, capacity: number): Feed<Entry> {
  const prefix = `feed/${name}/`;
  const headKey = `${prefix}head`;
  const readHead = async (): Promise<FeedHead> =>
    (await store.getRecent<FeedHead>([headKey]))[0] ?? { tag: '', first: 0, end: 0 };

  return {
    append: (entries) =>
      store.inTurn(async () => {
        const head = await readHead();
        const end = head.end + entries.length;
        const first = Math.max(head.first, end - capacity);
        await store.write([
          ...entries.map((entry, index) => put(`${prefix}${head.end + index}`, entry)),
          ...numbered(prefix, head.first, first).map(del),
          put(headKey, { tag: head.tag || newTag(), first, end }),
        ]);
      }),
    read: (after, limit) =>
      store.inTurn(async () => {
        const head = await readHead();
        const { count, tag } = parseCursor(after);
        const restarted = count > 0 && (tag !== head.tag || count > head.end);
        const from = Math.max(head.first, restarted ? 0 : count);
        const to = Math.min(head.end, from + limit);
        const entries = (await store.getRecent(numbered(prefix, from, to))) as Entry[];
        return { entries, cursor: cursorAt(to, head.tag), restarted };
      }),
  };
}
