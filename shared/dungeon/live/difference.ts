import { pointOf, readLayer } from '../authoring/editor/layers.ts';
import { EDITED_LISTS, type MapEdit, mapEditSchema, type Strokes } from '../model/map-edit.ts';
import type { Scenario } from '../model/scenario/schema.ts';
import { lacking, listIn, valueKey } from './entries.ts';

function strokesBetween(before: readonly string[], after: readonly string[]): Strokes {
  const [old, next] = [readLayer(before), readLayer(after)];
  return [...new Set([...old.keys(), ...next.keys()])]
    .filter((cell) => old.get(cell) !== next.get(cell))
    .map((cell) => ({ at: pointOf(cell), mark: next.get(cell) ?? null }));
}

function changedIn<Value>(
  before: Record<string, Value>,
  after: Record<string, Value>,
): Record<string, Value> {
  return Object.fromEntries(lacking(Object.entries(before), Object.entries(after)));
}

/** Whether a tool has touched what a game cannot change, such as the start. */
export function goesTooFar(before: Scenario, after: Scenario): boolean {
  const fixed = (Object.keys(after) as (keyof Scenario)[]).filter((key) => !(key in mapEditSchema.shape));
  return fixed.some((key) => before[key] !== after[key] && valueKey(before[key]) !== valueKey(after[key]));
}

/** What a tool has done to the dungeon as it stands, or null if it has done nothing. */
export function editBetween(before: Scenario, after: Scenario): MapEdit | null {
  const parts: [string, object][] = [
    ['floor', strokesBetween(before.floor, after.floor)],
    ['terrain', strokesBetween(before.terrain, after.terrain)],
    ['tiles', changedIn(before.tiles, after.tiles)],
    ['bosses', changedIn(before.bosses, after.bosses)],
    ['keys', lacking(before.keys, after.keys)],
  ];
  for (const list of EDITED_LISTS.filter((each) => before[each] !== after[each])) {
    const removed = lacking(listIn(after, list), listIn(before, list));
    const added = lacking(listIn(before, list), listIn(after, list));
    if (removed.length + added.length > 0) parts.push([list, { removed, added }]);
  }
  const changed = parts.filter(([, part]) => Object.keys(part).length > 0);
  return changed.length > 0 ? { origin: before.start[0] ?? [0, 0], ...Object.fromEntries(changed) } : null;
}
