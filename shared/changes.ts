/** The difference between two JSON values, in a form that is short on the wire. */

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
  const names = new Set([...Object.keys(after), ...Object.keys(before)]);
  const changed = [...names].flatMap((name): [string, Change | null][] => {
    const [old, value] = [own(before, name), own(after, name)];
    if (value === undefined) return old === undefined ? [] : [[name, null]];
    const change = old === undefined ? { is: value } : changeBetween(old, value);
    return change ? [[name, change]] : [];
  });
  return changed.length > 0 ? { fields: Object.fromEntries(changed) } : undefined;
}

/** An item that is not in the earlier list is most often the next one of that list, a little changed. */
function newItem(before: Json[], at: number, item: Json, length: number): Stretch {
  const change = length > SHORT && at < before.length ? changeBetween(before[at], item) : undefined;
  return change && textOf(change).length < length / 2 ? { at, change } : { is: item ?? null };
}

function listChanges(before: Json[], after: Json[]): Change | undefined {
  const [oldTexts, texts] = [before.map(itemText), after.map(itemText)];
  if (texts.length === oldTexts.length && texts.every((text, index) => text === oldTexts[index]))
    return undefined;
  const places = new Map(oldTexts.map((text, index) => [text, index]));
  const list: Stretch[] = [];
  let next = 0;
  for (const [index, text] of texts.entries()) {
    const found = oldTexts[next] === text ? next : places.get(text);
    const last = list.at(-1);
    if (found === undefined) list.push(newItem(before, next, after[index], text.length));
    else if (found === next && Array.isArray(last)) last[1]++;
    else list.push([found, 1]);
    next = (found ?? next) + 1;
  }
  return textOf(list).length < texts.join().length ? { list } : { is: after };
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
    return change.list.flatMap((stretch) => {
      if (Array.isArray(stretch)) return items.slice(stretch[0], stretch[0] + stretch[1]);
      return ['is' in stretch ? stretch.is : applyChange(items[stretch.at], stretch.change)];
    });
  }
  const fields = new Map(Object.entries(before as Fields));
  for (const [name, inner] of Object.entries(change.fields)) {
    if (inner) fields.set(name, applyChange(fields.get(name), inner));
    else fields.delete(name);
  }
  return Object.fromEntries(fields);
}
