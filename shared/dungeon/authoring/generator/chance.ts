import { type RandomState, randomBelow, seededRandom } from '../../../core/random.ts';

/** Every choice that the generator makes, from one seed. */
export class Chance {
  private readonly holder: { random: RandomState };

  constructor(seed: number) {
    this.holder = { random: seededRandom(seed) };
  }

  /** Both ends are included. */
  between(min: number, max: number): number {
    return min + randomBelow(this.holder, max - min + 1);
  }

  oneIn(count: number): boolean {
    return this.between(1, count) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.between(0, items.length - 1)];
    if (item === undefined) throw new Error('There is nothing to pick from');
    return item;
  }

  shuffled<Item>(items: Iterable<Item>): Item[] {
    const tickets = [...items].map((item) => ({ item, ticket: this.between(0, 2 ** 30) }));
    return tickets.sort((a, b) => a.ticket - b.ticket).map(({ item }) => item);
  }
}
