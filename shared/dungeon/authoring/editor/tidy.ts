import type { Cell } from '../../../grid/cell.ts';
import { cellsBeside, type Edge, endsOf } from '../../../grid/edge.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import type { Point } from '../../model/scenario/vocabulary.ts';
import { planOf, readLayer, writeLayer } from './layers.ts';
import { namesInQuest } from './references.ts';
import { thingsOf } from './things.ts';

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

const kept = <Value>(
  record: Record<string, Value>,
  keys: Iterable<string | undefined>,
): Record<string, Value> => {
  const wanted = new Set(keys);
  return Object.fromEntries(Object.entries(record).filter(([key]) => wanted.has(key)));
};

/** Cuts walls short where the floor beside them has gone. */
export function withWallsTrimmed(scenario: Scenario, gone: ReadonlySet<Cell>): Scenario {
  const stands = (edge: Edge): boolean => !cellsBeside(edge).some((cell) => gone.has(cell));
  const walls = scenario.walls.flatMap((wall) => {
    const edges = planOf(scenario).edgesAlong(wall);
    return edges.every(stands) ? [wall] : segmentsOf(edges.filter(stands));
  });
  return { ...scenario, walls };
}

/**
 * Clears away what an edit has left without meaning: a tile with no floor, terrain in solid rock, a boss with no
 * monster, a key that nothing names. A door or a wall in the rock stays, as its room may come back.
 */
export function tidied(scenario: Scenario): Scenario {
  const floor = readLayer(scenario.floor);
  const keys = new Set([
    ...[...scenario.doors, ...scenario.treasure].map((entry) => ('key' in entry ? entry.key : undefined)),
    ...namesInQuest(scenario, 'key'),
  ]);
  return {
    ...scenario,
    terrain: writeLayer(new Map([...readLayer(scenario.terrain)].filter(([cell]) => floor.has(cell)))),
    tiles: kept(scenario.tiles, floor.values()),
    bosses: kept(
      scenario.bosses,
      thingsOf(scenario).map(({ value }) => ('boss' in value ? value.boss : undefined)),
    ),
    keys: scenario.keys.filter(({ id }) => keys.has(id)),
  };
}
