import type { EditedList, MapEdit } from '../model/map-edit.ts';
import type { Scenario } from '../model/scenario/schema.ts';

type EntryOf<List extends EditedList> = NonNullable<Scenario[List]>[number];
export type Entry = EntryOf<EditedList>;

export const listIn = (scenario: Scenario, list: EditedList): readonly Entry[] => scenario[list] ?? [];

export interface Swap<Value = Entry> {
  removed: Value[];
  added: Value[];
}

export type SwapOf<List extends EditedList> = Swap<EntryOf<List>>;

export const swapIn = <List extends EditedList>(edit: MapEdit, list: List): SwapOf<List> =>
  edit[list] ?? { removed: [], added: [] };

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The same text for two values that are equal, whatever the order of their keys. */
export const valueKey = (value: unknown): string => JSON.stringify(value, sortKeys);

/** For each wanted entry, the place in the list of an equal one that no other has taken, or -1. */
export function placesOf<Value>(
  list: readonly Value[],
  wanted: readonly Value[],
  keyOf: (value: Value) => string = valueKey,
): number[] {
  if (wanted.length === 0) return [];
  const free = new Map<string, number[]>();
  for (const [place, value] of list.entries()) {
    const key = keyOf(value);
    free.set(key, [...(free.get(key) ?? []), place]);
  }
  return wanted.map((value) => free.get(keyOf(value))?.shift() ?? -1);
}

/** The wanted entries that the list lacks. */
export function lacking<Value>(list: readonly Value[], wanted: readonly Value[]): Value[] {
  const places = placesOf(list, wanted);
  return wanted.filter((_, index) => places[index] === -1);
}

/** What is added takes the places of what is removed, so that a thing that is changed keeps its place. */
export function swapped<Value>(
  list: readonly Value[],
  places: readonly number[],
  added: readonly Value[],
): Value[] {
  const gone = new Set(places);
  const waiting = [...added];
  const kept = list.flatMap((value, place) => (gone.has(place) ? waiting.splice(0, 1) : [value]));
  return [...kept, ...waiting];
}
