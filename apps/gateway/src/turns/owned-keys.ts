// Keys for the caches that hold several members' data.

interface Cache {
  keys(): Iterable<string>;
  delete(key: string): unknown;
}

export const ownedKey = (owner: string, name: string): string => `${owner}\n${name}`;

export const keysOf = (cache: Cache, owner: string): string[] =>
  [...cache.keys()].filter((key) => key.startsWith(ownedKey(owner, '')));

export function forgetOwner(cache: Cache, owner: string): void {
  for (const key of keysOf(cache, owner)) cache.delete(key);
}
