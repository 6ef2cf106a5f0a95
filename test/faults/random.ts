import { hash } from 'node:crypto';

/** The same name always gives the same numbers. */
export function randomFrom(name: string) {
  let draws = 0;
  const next = () => hash('sha1', `${name} ${draws++}`, 'buffer').readUInt32BE() / 2 ** 32;
  const between = (least: number, most: number) => least + Math.floor(next() * (most - least + 1));
  return {
    between,
    chance: (probability: number) => next() < probability,
    pick: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)]!,
    shuffle: <Item>(items: readonly Item[]) =>
      items
        .map((item) => ({ item, rank: next() }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
  };
}

export type Random = ReturnType<typeof randomFrom>;
