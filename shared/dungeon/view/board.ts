import { derived, once, Recent } from '../../core/memo.ts';
import { type Cell, cellAt, xOf, yOf } from '../../grid/cell.ts';
import { CellTable } from '../../grid/cell-table.ts';
import type { Edge } from '../../grid/edge.ts';
import { Obstacles } from '../../grid/obstacles.ts';
import { type Board, blocksSight, type Ground, type KnownTrap } from '../board/board.ts';
import { TERRAIN_KINDS } from '../model/terrain.ts';
import type { DungeonView, MapView } from './schema.ts';

type MapInView = Pick<DungeonView, 'map' | 'outdoor'>;
export type SeenBoard = MapInView & Pick<DungeonView, 'figures' | 'holds' | 'options'>;

const GROUNDS_KEPT = 200;
/** Larger grounds are too heavy to keep once their map has changed. */
const LARGEST_KEPT = 2000;

/** What the table of cells holds: 0 off the floor, then plain floor, then each terrain. */
const PLAIN_FLOOR = 1;
const FIRST_TERRAIN = 2;

export const shown = <Thing extends { hidden: boolean }>(things: readonly Thing[]): Thing[] =>
  things.filter(({ hidden }) => !hidden);

export const floorOf = (map: MapView): Cell[] => shown(map.tiles).flatMap(({ cells }) => cells);

function boundsOf(floor: readonly Cell[]): [corner: Cell, width: number, height: number] {
  const [first = cellAt(0, 0)] = floor;
  let [left, right, top, bottom] = [xOf(first), xOf(first), yOf(first), yOf(first)];
  for (const cell of floor) {
    [left, right] = [Math.min(left, xOf(cell)), Math.max(right, xOf(cell))];
    [top, bottom] = [Math.min(top, yOf(cell)), Math.max(bottom, yOf(cell))];
  }
  return [cellAt(left, top), right - left + 1, bottom - top + 1];
}

function groundIn({ map, outdoor }: MapInView): Ground {
  const floor = floorOf(map);
  const bounds = boundsOf(floor);
  const cells = new CellTable(...bounds);
  for (const cell of floor) cells.set(cell, PLAIN_FLOOR);
  for (const { cell, kind } of shown(map.terrain))
    cells.set(cell, FIRST_TERRAIN + TERRAIN_KINDS.indexOf(kind));

  const closed = map.doors.filter(({ open }) => !open);
  const shut = new Set<Edge>([...map.walls, ...closed.flatMap(({ edges }) => edges)]);
  const bars = new Set(closed.flatMap(({ kind, edges }) => (kind === 'portcullis' ? edges : [])));
  const doors = new Map(shown(closed).flatMap(({ id, edges }) => edges.map((edge) => [edge, id] as const)));
  const traps = new Map<Cell, KnownTrap>(shown(map.traps).map(({ cell, kind }) => [cell, kind]));
  const rollers = new Set(map.rollers.flatMap((roller) => roller.cells));
  const ends = new Set(shown(map.stairs).map(({ cell }) => cell));

  const screens = (isExploring: boolean): Obstacles => {
    const obstacles = Obstacles.rock(...bounds);
    for (const cell of floor) obstacles.setSolid(cell, blocksSight(ground, cell));
    for (const edge of shut) {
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
    isExplored: (cell) => cells.get(cell) > 0,
    terrainAt(cell) {
      const code = cells.get(cell);
      return code < FIRST_TERRAIN ? undefined : TERRAIN_KINDS[code - FIRST_TERRAIN];
    },
    isWalledUp: (cell) => rollers.size > 0 && rollers.has(cell),
    knownTrapAt: (cell) => traps.get(cell),
    isShut: (edge) => shut.has(edge),
    isOpaque: (edge) => shut.has(edge) && !bars.has(edge),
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
