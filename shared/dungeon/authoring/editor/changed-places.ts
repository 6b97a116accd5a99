import { memo } from '../../../core/memo.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { pointOf, type Rectangle, rectangleRound } from './layers.ts';
import { planOf, tileKeysOf } from './plan.ts';
import { rowOf } from './rows.ts';
import { addedBy, removedBy, splicesBetween } from './splices.ts';
import { type Bestiary, boundsOf, type Entry, entriesIn, type PlacedList } from './things.ts';

/** With more places than this, starting afresh is quicker than visiting each. */
const MOST_PLACES = 400;

function changedInRows(before: readonly string[], after: readonly string[]): Rectangle[] {
  const places: Rectangle[] = [];
  for (let y = 0; before !== after && y < Math.max(before.length, after.length); y++) {
    if (before[y] === after[y]) continue;
    const [had, has] = [rowOf(before[y]).characters, rowOf(after[y]).characters];
    const differs = (x: number): boolean => (had[x] ?? '.') !== (has[x] ?? '.');
    let [left, right] = [0, Math.max(had.length, has.length) - 1];
    while (left <= right && !differs(left)) left++;
    while (left <= right && !differs(right)) right--;
    if (left <= right) places.push({ at: [left, y], to: [right, y] });
  }
  return places;
}

/** The tiles that have come or gone, or whose look or walls have changed. A new name changes no place. */
function changedTileKeys({ tiles: before }: Scenario, { tiles: after }: Scenario): string[] {
  if (before === after) return [];
  const isChanged = (key: string): boolean => {
    const [had, has] = [before[key], after[key]];
    return had !== has && (had?.theme !== has?.theme || had?.secret !== has?.secret);
  };
  const gone = removedBy(tileKeysOf(before), splicesBetween(tileKeysOf(before), tileKeysOf(after)));
  return [...gone, ...tileKeysOf(after)].filter(isChanged);
}

const groundChanges = memo<Rectangle[] | null>();

function changedGround(before: Scenario, after: Scenario): Rectangle[] | null {
  const keys = changedTileKeys(before, after);
  if (keys.length > MOST_PLACES) return null;
  const tiles = keys.flatMap((key) => {
    const { cells = [] } = planOf(after).tileNamed(key) ?? planOf(before).tileNamed(key) ?? {};
    return cells.length > 0 ? rectangleRound(cells.map(pointOf)) : [];
  });
  return [
    ...changedInRows(before.floor, after.floor),
    ...changedInRows(before.terrain, after.terrain),
    ...tiles,
  ];
}

/** Rectangles that hold every difference in the ground and in those lists. Null if there are too many to tell. */
export function changedPlaces(
  before: Scenario,
  after: Scenario,
  lists: readonly PlacedList[],
  bestiary: Bestiary,
): Rectangle[] | null {
  const ground = groundChanges(after, [before], () => changedGround(before, after));
  const entries = lists.flatMap((list) => {
    const splices = splicesBetween(entriesIn(before, list), entriesIn(after, list));
    const values = [...removedBy(entriesIn(before, list), splices), ...addedBy(splices)];
    return values.map((value) => ({ list, value }) as Entry);
  });
  if (!ground || ground.length + entries.length > MOST_PLACES) return null;
  return [...ground, ...entries.map((entry) => boundsOf(entry, bestiary))];
}
