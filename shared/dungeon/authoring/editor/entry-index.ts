import type { Point } from '../../model/scenario/vocabulary.ts';
import { grownBy, overlap, type Rectangle } from './layers.ts';
import { addedBy, removedBy, splicesBetween } from './splices.ts';

export type Placed = { at: Point; to?: Point } | { from: Point; to: Point };

const BUCKET_SHIFT = 4;
/** A base reaches this far beyond its `at`, and a wall one space before its line. */
const OVERHANG = 2;
/** Up to this many, each entry's place in its list is searched for. */
const FEW = 48;

/** The points that an entry names. It may cover spaces just outside. */
export function spanOf(entry: Placed): Rectangle {
  const first = 'from' in entry ? entry.from : entry.at;
  const last = entry.to ?? first;
  return {
    at: [Math.min(first[0], last[0]), Math.min(first[1], last[1])],
    to: [Math.max(first[0], last[0]), Math.max(first[1], last[1])],
  };
}

function* bucketsUnder({ at, to }: Rectangle): Generator<number> {
  for (let y = at[1] >> BUCKET_SHIFT; y <= to[1] >> BUCKET_SHIFT; y++) {
    for (let x = at[0] >> BUCKET_SHIFT; x <= to[0] >> BUCKET_SHIFT; x++) yield y * 1024 + x;
  }
}

/** One list's entries by place. It follows that list from one version to another, at the cost of their difference. */
class EntryIndex {
  private list: readonly Placed[] = [];
  private readonly buckets = new Map<number, Placed[]>();

  near(list: readonly Placed[], rectangle: Rectangle): Set<Placed> {
    this.follow(list);
    const wide = grownBy(rectangle, OVERHANG);
    const found = new Set<Placed>();
    for (const key of bucketsUnder(wide)) {
      for (const entry of this.buckets.get(key) ?? []) if (overlap(spanOf(entry), wide)) found.add(entry);
    }
    return found;
  }

  private follow(list: readonly Placed[]): void {
    const splices = splicesBetween(this.list, list);
    for (const entry of removedBy(this.list, splices)) {
      for (const key of bucketsUnder(spanOf(entry))) {
        const bucket = this.buckets.get(key) ?? [];
        bucket.splice(bucket.indexOf(entry), 1);
      }
    }
    for (const entry of addedBy(splices)) {
      for (const key of bucketsUnder(spanOf(entry))) {
        if (!this.buckets.get(key)?.push(entry)) this.buckets.set(key, [entry]);
      }
    }
    this.list = list;
  }
}

/** By the list's name. One draft is open at a time, so each mostly sees versions of one list. */
const indexes = new Map<string, EntryIndex>();

function placesOf(entries: ReadonlySet<Placed>, list: readonly Placed[]): number[] {
  const places: number[] = [];
  if (entries.size > FEW) {
    for (let place = 0; place < list.length; place++)
      if (entries.has(list[place] as Placed)) places.push(place);
    return places;
  }
  for (const entry of entries) {
    for (let place = list.indexOf(entry); place >= 0; place = list.indexOf(entry, place + 1))
      places.push(place);
  }
  return places.sort((a, b) => a - b);
}

/** Every entry of that list that may cover a space of the rectangle, and a few more, each with its index and in order. */
export function entriesNear<Entry extends Placed>(
  name: string,
  list: readonly Entry[],
  rectangle: Rectangle,
): [number, Entry][] {
  const index = indexes.get(name) ?? new EntryIndex();
  indexes.set(name, index);
  return placesOf(index.near(list, rectangle), list).map((place) => [place, list[place] as Entry]);
}
