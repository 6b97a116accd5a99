import { derived, memo } from '../../core/memo.ts';
import { type Cell, inReadingOrder } from '../../grid/cell.ts';
import { cellsBeside, type Edge } from '../../grid/edge.ts';
import { spread } from '../../grid/paths.ts';
import { type Door, type Layout, layoutOf, OPEN, type Tile, WALL } from '../model/scenario/layout.ts';
import type { DoorState, DungeonState, Trap } from '../model/state.ts';
import type { Terrain } from '../model/terrain.ts';
import { blocksMovement, terrainRules } from '../model/terrain.ts';
import { areTouching } from './board.ts';

export { gapBetween } from './board.ts';

export const layoutIn = (state: DungeonState): Layout => layoutOf(state.setup.scenario);

export const isTileExplored = (state: DungeonState, tile: Tile): boolean =>
  state.tiles[tile.index] === 'explored';

const exploredMemo = memo<Tile[]>();

export function exploredTiles(state: DungeonState): readonly Tile[] {
  return exploredMemo(state.setup, [state.tiles], () =>
    layoutIn(state).tiles.filter((tile) => isTileExplored(state, tile)),
  );
}

const setOf = derived((cells: readonly Cell[]) => new Set(cells));

export const isSealed = ({ sealed }: DungeonState, cell: Cell): boolean =>
  sealed !== undefined && setOf(sealed).has(cell);

const closetsMemo = memo<Map<Tile | undefined, Cell[]>>();

/** A tile's cells, but for those that a secret door still shuts off. */
export function unsealedCells(state: DungeonState, tile: Tile): Cell[] {
  const withClosets = closetsMemo(state.setup, [state.sealed], () => {
    const tiles = new Set(state.sealed?.map((cell) => layoutIn(state).tileAt(cell)));
    return new Map(
      [...tiles].map((each) => [each, each?.cells.filter((cell) => !isSealed(state, cell)) ?? []]),
    );
  });
  return withClosets.get(tile) ?? tile.cells;
}

const exitsMemo = memo<Tile['exits']>();

/** The exits of explored floor that can be seen through, and that lead to unexplored floor. */
export function openExits(state: DungeonState): Tile['exits'] {
  const exits = exitsMemo(state.setup, [state.tiles, state.sealed], () => {
    const found: Tile['exits'] = [];
    for (const tile of exploredTiles(state)) {
      for (const exit of tile.exits) {
        if (!isExplored(state, exit.beyond) && cellsBeside(exit.edge).some((cell) => isExplored(state, cell)))
          found.push(exit);
      }
    }
    return found;
  });
  return exits.filter(({ edge }) => !isOpaque(state, edge));
}

export function isExplored(state: DungeonState, cell: Cell): boolean {
  const tile = layoutIn(state).tileAt(cell);
  return tile !== undefined && isTileExplored(state, tile) && !isSealed(state, cell);
}

export function startCell(state: DungeonState): Cell {
  return layoutIn(state).cellOf(state.setup.scenario.start[0] ?? [0, 0]);
}

export function terrainAt(state: DungeonState, cell: Cell): Terrain | undefined {
  for (const patch of state.terrain) {
    if (patch.cell === cell) return patch.kind ?? undefined;
  }
  return layoutIn(state).terrain.get(cell);
}

export function setTerrain(state: DungeonState, cell: Cell, kind: Terrain | null): void {
  state.terrain = [...state.terrain.filter((patch) => patch.cell !== cell), { cell, kind }];
}

/** A boulder or a crushing wall stands there, and acts as a wall. */
export const isWalledUp = (state: DungeonState, cell: Cell): boolean =>
  state.rollers.length > 0 && state.rollers.some((roller) => roller.cells.includes(cell));

export function isObstacle(state: DungeonState, cell: Cell): boolean {
  return blocksMovement(terrainAt(state, cell)) || isWalledUp(state, cell);
}

export const isPit = (state: DungeonState, cell: Cell): boolean =>
  terrainRules(terrainAt(state, cell)).sunken !== undefined;

/** Where two traps share a cell, the first. */
const trapsByCell = derived(
  (traps: DungeonState['traps']) =>
    new Map(traps.toReversed().flatMap((trap) => trap.cells.map((cell) => [cell, trap] as const))),
);

export const trapAt = (state: DungeonState, cell: Cell): Trap | undefined =>
  trapsByCell(state.traps).get(cell);

export function doorState(state: DungeonState, door: Door): Readonly<DoorState> {
  const current = state.doors[door.index];
  if (!current) throw new Error(`Door ${door.index} has no state`);
  return current;
}

export function setDoor(state: DungeonState, door: Door, change: Partial<DoorState>): void {
  state.doors = state.doors.with(door.index, { ...doorState(state, door), ...change });
}

/** A wall or a closed door. */
export function isShut(state: DungeonState, edge: Edge): boolean {
  const barrier = layoutIn(state).barrierAt(edge);
  return barrier !== OPEN && (barrier === WALL || !state.doors[barrier - 1]?.open);
}

/** As `isShut`, except that one can look through a portcullis. */
export function isOpaque(state: DungeonState, edge: Edge): boolean {
  return isShut(state, edge) && layoutIn(state).doorAt(edge)?.spec.kind !== 'portcullis';
}

export function areAdjacent(state: DungeonState, base: readonly Cell[], other: readonly Cell[]): boolean {
  return areTouching({ stairs: layoutIn(state).stairs, isShut: (edge) => isShut(state, edge) }, base, other);
}

/** Over figures and obstacles, but not through walls, nearest first. */
export function spreadFrom(
  state: DungeonState,
  from: Cell,
  admits: (cell: Cell) => boolean = () => true,
): ReturnType<typeof spread> {
  return spread(
    from,
    (cell) => isExplored(state, cell) && admits(cell),
    (edge) => isShut(state, edge),
  );
}

const fogMemo = memo<Cell[]>();

/** Unexplored cells just past an exit that can be seen through (V3.2). */
export function fogCells(state: DungeonState): readonly Cell[] {
  return fogMemo(state.setup, [state.tiles, state.sealed, state.doors], () =>
    inReadingOrder(new Set(openExits(state).map((exit) => exit.beyond))),
  );
}

export const isOutdoors = (state: DungeonState): boolean => state.setup.scenario.outdoor;
