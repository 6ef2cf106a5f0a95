/** Appends, and drops the oldest item if there are then too many. */
export function pushBounded<Item>(list: Item[], item: Item, most: number): void {
  if (list.push(item) > most) list.shift();
}

/** Finds or makes an item, and moves it to the end of a list that drops the longest unused. */
export function touch<Item>(
  list: Item[],
  most: number,
  test: (item: Item) => boolean,
  make: () => Item,
): Item {
  const index = list.findLastIndex(test);
  const item = index < 0 ? make() : list.splice(index, 1)[0]!;
  pushBounded(list, item, most);
  return item;
}
