import { ownerOf, segment } from '../layout.ts';
import type { StoredText } from '../ledger.ts';
import { del, put, type Change, type Store } from './store.ts';

/** A text is stored once per owner, and goes with the last thread that holds it. */
interface Claim {
  readonly holders: number;
  readonly bytes: number;
}

/** Changes to write, and how they move the owner's total. */
export interface TextChanges {
  readonly changes: Change[];
  readonly bytes: number;
}

export const textKey = (owner: string, id: string): string => `text/${owner}/${id}`;
const claimKey = (owner: string, id: string): string => `claim/${owner}/${id}`;

export async function hold(store: Store, holder: string, texts: readonly StoredText[]): Promise<TextChanges> {
  const owner = ownerOf(holder);
  const byId = new Map(texts.map(({ id, text }) => [segment(id), text]));
  const ids = [...byId.keys()];
  const [held, claims] = await Promise.all([
    store.get(ids.map((id) => `held/${holder}/${id}`)),
    store.get<Claim>(ids.map((id) => claimKey(owner, id))),
  ]);
  const changes: Change[] = [];
  let added = 0;
  for (const [index, id] of ids.entries()) {
    if (held[index]) continue;
    let claim = claims[index];
    if (!claim) {
      const value = JSON.stringify(byId.get(id));
      claim = { holders: 0, bytes: Buffer.byteLength(value) };
      added += claim.bytes;
      changes.push({ type: 'put', key: textKey(owner, id), value });
    }
    changes.push(put(`held/${holder}/${id}`, true));
    changes.push(put(claimKey(owner, id), { ...claim, holders: claim.holders + 1 }));
  }
  return { changes, bytes: added };
}

export async function release(store: Store, holder: string): Promise<TextChanges> {
  const owner = ownerOf(holder);
  const prefix = `held/${holder}/`;
  const held = await store.keys(prefix);
  const ids = held.map((key) => key.slice(prefix.length));
  const claims = await store.get<Claim>(ids.map((id) => claimKey(owner, id)));
  const changes = held.map(del);
  let freed = 0;
  for (const [index, id] of ids.entries()) {
    const { holders, bytes } = claims[index]!;
    if (holders > 1) changes.push(put(claimKey(owner, id), { holders: holders - 1, bytes }));
    else {
      changes.push(del(claimKey(owner, id)), del(textKey(owner, id)));
      freed += bytes;
    }
  }
  return { changes, bytes: -freed };
}
