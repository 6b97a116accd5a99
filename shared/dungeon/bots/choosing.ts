import { randomBelow, seededRandom } from '../../core/random.ts';

/** The first of the items with the highest score. One that scores minus infinity is never picked. */
export function bestOf<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value <= highest) continue;
    best = item;
    highest = value;
  }
  return best;
}

export function sumOf<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + value(item), 0);
}

/** Gives whole numbers from 0 to `count` - 1. */
export type Draw = (count: number) => number;

export function drawsFrom(seed: number): Draw {
  const holder = { random: seededRandom(seed) };
  return (count) => randomBelow(holder, count);
}

export const anyOf = <Item>(items: readonly Item[], draw: Draw): Item | undefined =>
  items.length === 0 ? undefined : items[draw(items.length)];
