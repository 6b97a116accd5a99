import { derived } from '../../../core/memo.ts';
import type { Cell } from '../../../grid/cell.ts';
import { cellsBeside, type Edge, endsOf } from '../../../grid/edge.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import type { Point } from '../../model/scenario/vocabulary.ts';
import { entriesNear } from './entry-index.ts';
import { rectangleOfCells } from './layers.ts';
import { planOf, tileKeysOf } from './plan.ts';
import { namesInQuest } from './references.ts';
import { firstCellsOf, keptOnFloor } from './rows.ts';
import { spliced } from './splices.ts';
import { spawnsIn } from './things.ts';

export interface Segment {
  from: Point;
  to: Point;
}

/** Edges that follow on from one another along a grid line make one segment. */
export function segmentsOf(edges: readonly Edge[]): Segment[] {
  const segments: Segment[] = [];
  for (const { x1, y1, x2, y2 } of edges.map(endsOf)) {
    const last = segments.at(-1);
    const isInLine = last && (last.from[0] === x2 || last.from[1] === y2);
    if (isInLine && last.to[0] === x1 && last.to[1] === y1) last.to = [x2, y2];
    else segments.push({ from: [x1, y1], to: [x2, y2] });
  }
  return segments;
}

/** The very same record if it loses nothing. */
function kept<Value>(
  record: Record<string, Value>,
  keys: readonly string[],
  isWanted: (key: string) => boolean,
): Record<string, Value> {
  if (keys.every(isWanted)) return record;
  return Object.fromEntries(keys.filter(isWanted).map((key) => [key, record[key] as Value]));
}

/** The names that the entries of a list give in one of their fields. */
const namedIn = (field: 'key' | 'boss') =>
  derived((entries: readonly object[]): ReadonlySet<unknown> => {
    const names = new Set<unknown>();
    for (const entry of entries) if (field in entry) names.add(Reflect.get(entry, field));
    return names;
  });
const [keysNamedIn, bossesNamedIn] = [namedIn('key'), namedIn('boss')];

/** Cuts walls short where the floor beside them has gone. */
export function withWallsTrimmed(scenario: Scenario, gone: ReadonlySet<Cell>): Scenario {
  if (gone.size === 0) return scenario;
  const stands = (edge: Edge): boolean => !cellsBeside(edge).some((cell) => gone.has(cell));
  const splices = entriesNear('walls', scenario.walls, rectangleOfCells([...gone])).flatMap(([at, wall]) => {
    const edges = planOf(scenario).edgesAlong(wall);
    return edges.every(stands) ? [] : { at, removed: 1, added: segmentsOf(edges.filter(stands)) };
  });
  return splices.length === 0 ? scenario : { ...scenario, walls: spliced(scenario.walls, splices) };
}

/**
 * Clears away what an edit has left without meaning: a tile with no floor, terrain in solid rock, a boss with no
 * monster, a key that nothing names. A door or a wall in the rock stays, as its room may come back.
 */
export function tidied(scenario: Scenario): Scenario {
  const { floor, terrain, tiles, bosses, keys, doors, treasure, monsters, triggers } = scenario;
  const keysInQuest = namesInQuest(scenario, 'key');
  const isNamed = ({ id }: { id: string }): boolean =>
    keysInQuest.includes(id) || keysNamedIn(treasure).has(id) || keysNamedIn(doors).has(id);
  const spawned = bossesNamedIn(spawnsIn(triggers).map(({ value }) => value));
  const floorKeys = firstCellsOf(floor);
  return {
    ...scenario,
    terrain: keptOnFloor(terrain, floor),
    tiles: kept(tiles, tileKeysOf(tiles), (key) => floorKeys.has(key)),
    bosses: kept(bosses, Object.keys(bosses), (id) => spawned.has(id) || bossesNamedIn(monsters).has(id)),
    keys: keys.every(isNamed) ? keys : keys.filter(isNamed),
  };
}
