import { isSameText } from '../../../core/text.ts';
import { type Cell, cellsAround, neighbours } from '../../../grid/cell.ts';
import { cellsBeside, edgesOf } from '../../../grid/edge.ts';
import { areTouching, type Ground, isWalkable } from '../../board/board.ts';
import { isInLine } from '../../board/sight.ts';
import { floorOf } from '../../view/board.ts';
import type { DungeonView, MapView, ObjectView } from '../../view/schema.ts';
import { roadsOf } from '../chart/roads.ts';
import { perObject } from '../memo.ts';

/** Somewhere to go, and what to do there. */
export interface Spot {
  /** Any of these will do. */
  cells: Cell[];
  deed?: 'door' | 'chest' | 'lever' | 'look' | 'takeObject' | 'useObject';
  objectId?: number;
  doorId?: number;
  /** It will bring new ground, and maybe monsters, into play. */
  reveals?: true;
}

const FURTHEST_GLIMPSE = 4;

export function cellsTouching(ground: Ground, cell: Cell): Cell[] {
  return neighbours(cell).filter(
    (beside) => isWalkable(ground, beside) && areTouching(ground, [beside], [cell]),
  );
}

function viewpointsOf(ground: Ground, fog: Cell): Cell[] {
  const beside = cellsTouching(ground, fog);
  if (beside.length > 0) return beside;
  return cellsAround(fog, FURTHEST_GLIMPSE).filter(
    (cell) => isWalkable(ground, cell) && isInLine(ground, cell, fog),
  );
}

function doorSpots(map: MapView, ground: Ground): Spot[] {
  return map.doors.flatMap(({ id, open, edges }): Spot[] => {
    const sides = edges.flatMap(cellsBeside);
    if (open || sides.every(ground.isExplored)) return [];
    return [
      { cells: sides.filter((cell) => isWalkable(ground, cell)), deed: 'door', doorId: id, reveals: true },
    ];
  });
}

/** Works a value out once for each map. */
function perMap<Value>(make: (map: MapView, ground: Ground) => Value): (view: DungeonView) => Value {
  const known = perObject((_map: MapView): { value?: Value } => ({}));
  return (view) => {
    const kept = known(view.map);
    kept.value ??= make(view.map, roadsOf(view).ground);
    return kept.value;
  };
}

const indoorFrontier = perMap((map, ground): Spot[] => [
  ...doorSpots(map, ground),
  ...map.fog.map((fog): Spot => ({ cells: viewpointsOf(ground, fog), reveals: true })),
  ...map.stairs.flatMap(({ cell, to }): Spot[] => (to === null ? [{ cells: [cell], reveals: true }] : [])),
]);

const outdoorFrontier = perMap((map, ground): Spot[] => [
  ...doorSpots(map, ground),
  ...map.lookouts.map((cell): Spot => ({ cells: [cell], deed: 'look', reveals: true })),
  ...map.stairs.flatMap(({ cell, to }): Spot[] => (to === null ? [{ cells: [cell], reveals: true }] : [])),
]);

/** The closed doors that the party has no key to. */
export function barredDoors({ map, keys }: DungeonView): number[] {
  const isHeld = (lock: DungeonView['keys'][number]): boolean =>
    keys.some(({ name, colour }) => colour === lock.colour && isSameText(name, lock.name));
  return map.doors.flatMap(({ id, open, lock }) => (!open && lock && !isHeld(lock) ? id : []));
}

export function frontierOf(view: DungeonView, barred: readonly number[]): Spot[] {
  const spots = view.outdoor ? outdoorFrontier(view) : indoorFrontier(view);
  return spots.filter(({ doorId }) => doorId === undefined || !barred.includes(doorId));
}

/** What a figure is standing on cannot be fetched, but for a chest by the hero on top of it. */
function treasureSpots(view: DungeonView, isKey: boolean): Spot[] {
  return view.map.treasure.flatMap(({ cell, kind }): Spot[] => {
    if ((kind === 'key') !== isKey) return [];
    const onTop = view.figures.find(({ cells, side }) => side === 'heroes' && cells.includes(cell));
    if (kind === 'chest')
      return onTop && (onTop.escort || onTop.life === 0) ? [] : [{ cells: [cell], deed: 'chest' }];
    return onTop ? [] : [{ cells: [cell] }];
  });
}

export const lootIn = (view: DungeonView): Spot[] => treasureSpots(view, false);

function spotBy(view: DungeonView, { id, cell }: ObjectView, deed: 'takeObject' | 'useObject'): Spot {
  const cells = [cell, ...cellsTouching(roadsOf(view).ground, cell)];
  return { cells, deed, objectId: id };
}

/** Whatever can be carried is taken, and whatever stays put is used for as long as that can change something. */
function objectSpots(view: DungeonView): Spot[] {
  return (view.map.objects ?? []).flatMap((object) => {
    const { state, portable, uses, used } = object;
    if (portable) return state === 'lying' ? spotBy(view, object, 'takeObject') : [];
    return (uses === null ? !used : uses > 0) ? spotBy(view, object, 'useObject') : [];
  });
}

/** What this hero could use again, when nothing else leads on. */
export const usableBy = (view: DungeonView, heroId: string): Spot[] =>
  (view.map.objects ?? [])
    .filter(({ uses, carrierId }) => uses !== 0 && (carrierId ?? heroId) === heroId)
    .map((object) => spotBy(view, object, 'useObject'));

/** Keys, levers, objects and captives, any of which the quest may hang on. */
export function tasksIn(view: DungeonView): Spot[] {
  const { levers, captives } = view.map;
  const ground = roadsOf(view).ground;
  return [
    ...treasureSpots(view, true),
    ...levers.flatMap(({ cell, pulled }): Spot[] =>
      pulled ? [] : [{ cells: [cell, ...cellsTouching(ground, cell)], deed: 'lever' }],
    ),
    ...objectSpots(view),
    ...captives.map(({ cell }) => ({ cells: cellsTouching(ground, cell) })),
  ];
}

/** The cells where a search could still find something. */
export const unsearched = perMap((map, ground): Record<'searchTraps' | 'searchPassages', Set<Cell>> => {
  const floor = floorOf(map);
  const walls = new Set(map.walls);
  const isByWall = (cell: Cell): boolean => edgesOf(cell).some((edge) => walls.has(edge));
  const searchTraps = new Set(floor);
  const searchPassages = new Set(floor.filter((cell) => isWalkable(ground, cell) && isByWall(cell)));
  for (const cell of map.searched.traps) searchTraps.delete(cell);
  for (const cell of map.searched.passages) searchPassages.delete(cell);
  return { searchTraps, searchPassages };
});
