import { setImmediate } from 'node:timers/promises';

/** Lets the gateway's streams run. */
export const breathe = (): Promise<void> => setImmediate();

const SLICE = 200;

/** Visits a long list a slice at a time. */
export async function forEachGently<Item>(
  items: readonly Item[],
  visit: (item: Item) => void,
): Promise<void> {
  for (let from = 0; from < items.length; from += SLICE) {
    await breathe();
    items.slice(from, from + SLICE).forEach(visit);
  }
}
