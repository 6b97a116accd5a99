import { derived, once, Recent } from '../../core/memo.ts';
import { type Cell, cellAt, xOf, yOf } from '../../grid/cell.ts';
import { CellTable } from '../../grid/cell-table.ts';
import type { Edge } from '../../grid/edge.ts';
import { EdgeSet } from '../../grid/edge-set.ts';
import { Obstacles } from '../../grid/obstacles.ts';
import { type Board, blocksSight, type Ground, type KnownTrap } from '../board/board.ts';
import { TERRAIN_KINDS } from '../model/terrain.ts';
import type { DungeonView, MapView } from './schema.ts';

export type MapInView = Pick<DungeonView, 'map' | 'outdoor'>;
export type SeenBoard = MapInView & Pick<DungeonView, 'figures' | 'holds' | 'options'>;

const GROUNDS_KEPT = 200;
/** Larger grounds are too heavy to keep once their map has changed. */
const LARGEST_KEPT = 2000;

export const shown = <Thing extends { hidden: boolean }>(things: readonly Thing[]): Thing[] =>
  things.filter(({ hidden }) => !hidden);

export const floorOf = (map: MapView): Cell[] => shown(map.tiles).flatMap(({ cells }) => cells);

function boundsOf(lists: readonly (readonly Cell[])[]): [corner: Cell, width: number, height: number] {
  const first = lists[0]?.[0] ?? cellAt(0, 0);
  let [left, right, top, bottom] = [xOf(first), xOf(first), yOf(first), yOf(first)];
  for (const cells of lists) {
    for (const cell of cells) {
      left = Math.min(left, xOf(cell));
      right = Math.max(right, xOf(cell));
      top = Math.min(top, yOf(cell));
      bottom = Math.max(bottom, yOf(cell));
    }
  }
  return [cellAt(left, top), right - left + 1, bottom - top + 1];
}

/** Each of these tables serves every map that has the very same list, so a door that opens makes none again. */
const floorIn = derived((tiles: MapView['tiles']) => {
  const lists = shown(tiles).map(({ cells }) => cells);
  const bounds = boundsOf(lists);
  const table = new CellTable(...bounds);
  for (const cells of lists) {
    for (const cell of cells) table.set(cell, 1);
  }
  return { bounds, table };
});

/** Each terrain as its place in the list of kinds, plus 1. */
const terrainIn = derived((patches: MapView['terrain']) => {
  const table = new CellTable(...boundsOf([shown(patches).map(({ cell }) => cell)]));
  for (const { cell, kind } of shown(patches)) table.set(cell, 1 + TERRAIN_KINDS.indexOf(kind));
  return table;
});

const wallsIn = derived(EdgeSet.of);

function groundIn({ map, outdoor }: MapInView): Ground {
  const { bounds, table: floor } = floorIn(map.tiles);
  const terrain = terrainIn(map.terrain);
  const walls = wallsIn(map.walls);

  const closed = map.doors.filter(({ open }) => !open);
  const closedEdges = closed.flatMap(({ edges }) => edges);
  const leaves = EdgeSet.of(closedEdges);
  const isShut = (edge: Edge): boolean => walls.has(edge) || leaves.has(edge);
  const bars = new Set(closed.flatMap(({ kind, edges }) => (kind === 'portcullis' ? edges : [])));
  const doors = new Map(shown(closed).flatMap(({ id, edges }) => edges.map((edge) => [edge, id] as const)));
  const traps = new Map<Cell, KnownTrap>(shown(map.traps).map(({ cell, kind }) => [cell, kind]));
  const rollers = new Set(map.rollers.flatMap((roller) => roller.cells));
  const ends = new Set(shown(map.stairs).map(({ cell }) => cell));

  const screens = (isExploring: boolean): Obstacles => {
    const obstacles = Obstacles.rock(...bounds);
    for (const cell of floorOf(map)) obstacles.setSolid(cell, blocksSight(ground, cell));
    for (const edge of [...map.walls, ...closedEdges]) {
      if (!isExploring || !bars.has(edge)) obstacles.addWall(edge);
    }
    return obstacles;
  };
  const [exploring, fighting] = [once(() => screens(true)), once(() => screens(false))];
  const ground: Ground = {
    outdoor,
    stairs: new Map(
      shown(map.stairs).flatMap(({ cell, to }) => (to !== null && ends.has(to) ? [[cell, to] as const] : [])),
    ),
    isExplored: (cell) => floor.get(cell) > 0,
    terrainAt(cell) {
      const code = terrain.get(cell);
      return code === 0 ? undefined : TERRAIN_KINDS[code - 1];
    },
    isWalledUp: (cell) => rollers.size > 0 && rollers.has(cell),
    knownTrapAt: (cell) => traps.get(cell),
    isShut,
    isOpaque: (edge) => isShut(edge) && !bars.has(edge),
    closedDoorAt: (edge) => doors.get(edge),
    screens: (isExploring) => (isExploring ? exploring() : fighting()),
  };
  return ground;
}

let listsNumbered = 0;
const numberOf = derived((_list: readonly Cell[]) => ({ number: listsNumbered++ }));

/** All that a ground is made of. */
function fingerprint({ map, outdoor }: MapInView): string {
  return [
    outdoor,
    shown(map.tiles).map(({ cells }) => numberOf(cells).number),
    map.walls,
    map.doors.map(({ id, edges, kind, open, hidden }) => [id, edges.length, kind, open, hidden].join()),
    shown(map.terrain).map(({ cell, kind }) => cell + kind),
    shown(map.traps).map(({ cell, kind }) => cell + kind),
    shown(map.stairs).map(({ cell, to }) => `${cell}>${to}`),
    map.rollers.map(({ cells }) => cells),
  ].join(';');
}

const recent = new Recent<string, Ground>(GROUNDS_KEPT);
const groundsByMap = new WeakMap<MapView, Ground>();

/** Maps that differ only in their treasure or searches share one ground, and all that is worked out on it. */
export function groundSeenIn(view: MapInView): Ground {
  let ground = groundsByMap.get(view.map);
  if (!ground) {
    const size = shown(view.map.tiles).reduce((sum, { cells }) => sum + cells.length, 0);
    ground = size > LARGEST_KEPT ? groundIn(view) : recent.get(fingerprint(view), () => groundIn(view));
    groundsByMap.set(view.map, ground);
  }
  return ground;
}

/** The board as a seat's view shows it, without what the heroes have yet to find. */
export const boardSeenIn = derived(
  (view: SeenBoard): Board => ({
    ground: groundSeenIn(view),
    pieces: shown(view.figures),
    holds: view.holds,
    options: view.options,
  }),
);
