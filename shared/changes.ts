import { isEqualJson } from './core/json-equality.ts';

/**
 * The difference between two JSON values, in a form that is short on the wire. Parts that the two share are passed
 * over, but the result depends only on what they hold, and never on what happens to be shared.
 */

type Json = unknown;
type Fields = Record<string, Json>;

/** A run of the earlier list, as its start and length; or one of its items, changed; or a new item. */
type Stretch = [start: number, length: number] | { at: number; change: Change } | { is: Json };

export type Change =
  | { is: Json }
  /** Null for a field that has gone. A field that is not named stays as it was. */
  | { fields: Record<string, Change | null> }
  | { list: Stretch[] };

/** A value whose text is no longer than this is sent whole. */
const SHORT = 48;

const isRecord = (value: Json): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const textOf = (value: Json): string => JSON.stringify(value) ?? 'null';
const own = (fields: Fields, name: string): Json => (Object.hasOwn(fields, name) ? fields[name] : undefined);

/** Several sockets are sent the same items, and each is compared again at the next step. None is ever changed. */
const itemTexts = new WeakMap<Fields, string>();

function itemText(item: Json): string {
  if (!isRecord(item)) return textOf(item);
  const text = itemTexts.get(item) ?? textOf(item);
  itemTexts.set(item, text);
  return text;
}

function fieldChanges(before: Fields, after: Fields): Change | undefined {
  const changed: [string, Change | null][] = [];
  for (const name of Object.keys(after)) {
    const [old, value] = [own(before, name), after[name]];
    if (value === old || value === undefined) continue;
    const change = old === undefined ? { is: value } : changeBetween(old, value);
    if (change) changed.push([name, change]);
  }
  for (const name of Object.keys(before)) {
    if (before[name] !== undefined && own(after, name) === undefined) changed.push([name, null]);
  }
  return changed.length > 0 ? { fields: Object.fromEntries(changed) } : undefined;
}

/** An item that is not in the earlier list is most often the next one of that list, a little changed. */
function newItem(before: Json[], at: number, item: Json): Stretch {
  const { length } = itemText(item);
  const change = length > SHORT && at < before.length ? changeBetween(before[at], item) : undefined;
  return change && textOf(change).length < length / 2 ? { at, change } : { is: item ?? null };
}

/** How many items the two lists have in common at their start, and then at their end. */
function commonEnds(before: Json[], after: Json[]): [head: number, tail: number] {
  const most = Math.min(before.length, after.length);
  let head = 0;
  while (head < most && isEqualJson(before[head], after[head])) head++;
  let tail = 0;
  while (head + tail < most && isEqualJson(before[before.length - 1 - tail], after[after.length - 1 - tail]))
    tail++;
  return [head, tail];
}

/** A number is its own key, which spares long lists of cells their texts. */
const keyOf = (item: Json): string | number => (typeof item === 'number' ? item : itemText(item));

function listChanges(before: Json[], after: Json[]): Change | undefined {
  const [head, tail] = commonEnds(before, after);
  if (head === before.length && head === after.length) return undefined;

  let places: Map<string | number, number> | undefined;
  const placeOf = (item: Json): number | undefined => {
    places ??= new Map(
      before.slice(head, before.length - tail).map((old, index) => [keyOf(old), head + index]),
    );
    return places.get(keyOf(item));
  };
  const list: Stretch[] = head > 0 ? [[0, head]] : [];
  let next = head;
  for (const item of after.slice(head, after.length - tail)) {
    const found = next < before.length && isEqualJson(before[next], item) ? next : placeOf(item);
    const last = list.at(-1);
    if (found === undefined) list.push(newItem(before, next, item));
    else if (found === next && Array.isArray(last)) last[1]++;
    else list.push([found, 1]);
    next = (found ?? next) + 1;
  }
  if (tail > 0) list.push([before.length - tail, tail]);
  const fresh = list.filter((stretch) => 'is' in stretch).length;
  // Each new number costs twice its length in a list of stretches.
  const isWorthIt = typeof after[0] === 'number' ? list.length * 2 < after.length : fresh < after.length;
  return isWorthIt ? { list } : { is: after };
}

/** Undefined if the two would read the same as JSON. */
export function changeBetween(before: Json, after: Json): Change | undefined {
  if (before === after) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) return listChanges(before, after);
  return isRecord(before) && isRecord(after) ? fieldChanges(before, after) : { is: after ?? null };
}

/** The later value. It shares with the earlier one whatever has not changed. */
export function applyChange(before: Json, change: Change): Json {
  if ('is' in change) return change.is;
  if ('list' in change) {
    const items = before as Json[];
    const list: Json[] = [];
    for (const stretch of change.list) {
      if (!Array.isArray(stretch))
        list.push('is' in stretch ? stretch.is : applyChange(items[stretch.at], stretch.change));
      else for (let index = 0; index < stretch[1]; index++) list.push(items[stretch[0] + index]);
    }
    return list;
  }
  const fields = new Map(Object.entries(before as Fields));
  for (const [name, inner] of Object.entries(change.fields)) {
    if (inner) fields.set(name, applyChange(fields.get(name), inner));
    else fields.delete(name);
  }
  return Object.fromEntries(fields);
}
