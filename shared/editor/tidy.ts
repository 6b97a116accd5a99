import { type Edge, endsOf } from '../grid/edge.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { Point } from '../scenario/vocabulary.ts';
import { planOf, readLayer, writeLayer } from './layers.ts';
import { hasFloorOnBothSides, thingsOf } from './things.ts';

export interface Segment {
  from: Point;
  to: Point;
}

/** Edges that follow on from one another along a grid line make one segment. */
export function segmentsOf(edges: readonly Edge[]): Segment[] {
  const segments: Segment[] = [];
  for (const { x1, y1, x2, y2 } of edges.map(endsOf)) {
    const last = segments.at(-1);
    if (last && last.to[0] === x1 && last.to[1] === y1) last.to = [x2, y2];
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

/**
 * Clears away what an edit has left without meaning: a tile with no floor, terrain, walls and doors in solid rock,
 * a boss with no monster, a key that nothing names.
 */
export function tidied(scenario: Scenario): Scenario {
  const plan = planOf(scenario);
  const floor = readLayer(scenario.floor);
  const stands = (edge: Edge): boolean => hasFloorOnBothSides(scenario, edge);
  const doors = scenario.doors.filter((door) => plan.edgesAlong(door).every(stands));
  const keyed = [...doors, ...scenario.treasure, ...scenario.objectives.map(({ goal }) => goal)];
  return {
    ...scenario,
    terrain: writeLayer(new Map([...readLayer(scenario.terrain)].filter(([cell]) => floor.has(cell)))),
    tiles: kept(scenario.tiles, floor.values()),
    walls: scenario.walls.flatMap((wall) => segmentsOf(plan.edgesAlong(wall).filter(stands))),
    doors,
    bosses: kept(
      scenario.bosses,
      thingsOf(scenario).map(({ value }) => ('boss' in value ? value.boss : undefined)),
    ),
    keys: scenario.keys.filter(({ id }) => keyed.some((entry) => 'key' in entry && entry.key === id)),
  };
}
