import { type Cell, distance, xOf, yOf } from '../../grid/cell.ts';
import { canCross, type Edge } from '../../grid/edge.ts';
import { type Door, type Layout, layoutOf, type Tile } from '../../scenario/layout.ts';
import type { Terrain } from '../../scenario/vocabulary.ts';
import type { DoorState, DungeonState, Trap } from '../state.ts';

export const layoutIn = (state: DungeonState): Layout => layoutOf(state.setup.scenario);

export const isTileExplored = (state: DungeonState, tile: Tile): boolean =>
  state.tiles[tile.index] === 'explored';

export function exploredTiles(state: DungeonState): Tile[] {
  return layoutIn(state).tiles.filter((tile) => isTileExplored(state, tile));
}

export function isExplored(state: DungeonState, cell: Cell): boolean {
  const tile = layoutIn(state).tileAt(cell);
  return tile !== undefined && isTileExplored(state, tile);
}

export function startCell(state: DungeonState): Cell {
  return layoutIn(state).cellOf(state.setup.scenario.start[0] ?? [0, 0]);
}

export function terrainAt(state: DungeonState, cell: Cell): Terrain | undefined {
  const patch = state.terrain.find((each) => each.cell === cell);
  return patch ? (patch.kind ?? undefined) : layoutIn(state).terrain.get(cell);
}

export function setTerrain(state: DungeonState, cell: Cell, kind: Terrain | null): void {
  state.terrain = [...state.terrain.filter((patch) => patch.cell !== cell), { cell, kind }];
}

export function isObstacle(state: DungeonState, cell: Cell): boolean {
  const terrain = terrainAt(state, cell);
  return terrain === 'rubble' || terrain === 'water';
}

export const isPit = (state: DungeonState, cell: Cell): boolean => terrainAt(state, cell) === 'pit';

export const trapAt = (state: DungeonState, cell: Cell): Trap | undefined =>
  state.traps.find((trap) => trap.cells.includes(cell));

export function doorState(state: DungeonState, door: Door): DoorState {
  const current = state.doors[door.index];
  if (!current) throw new Error(`Door ${door.index} has no state`);
  return current;
}

/** A wall or a closed door. */
export function isShut(state: DungeonState, edge: Edge): boolean {
  const layout = layoutIn(state);
  if (layout.walls.has(edge)) return true;
  const door = layout.doorAt(edge);
  return door !== undefined && !doorState(state, door).open;
}

/** As `isShut`, except that one can look through a portcullis. */
export function isOpaque(state: DungeonState, edge: Edge): boolean {
  return isShut(state, edge) && layoutIn(state).doorAt(edge)?.spec.kind !== 'portcullis';
}

/** Side by side with no wall between, or the two ends of a staircase. */
function touches(state: DungeonState, a: Cell, b: Cell): boolean {
  if (distance(a, b) !== 1) return layoutIn(state).stairs.get(a) === b;
  return canCross(a, xOf(b) - xOf(a), yOf(b) - yOf(a), (edge) => isShut(state, edge));
}

export function areAdjacent(state: DungeonState, base: readonly Cell[], other: readonly Cell[]): boolean {
  return base.some((a) => other.some((b) => touches(state, a, b)));
}

/** Spaces between two bases, as the crow flies. */
export function gapBetween(base: readonly Cell[], other: readonly Cell[]): number {
  return Math.min(...base.flatMap((a) => other.map((b) => distance(a, b))));
}

/** Unexplored cells just past an exit that can be seen through (V3.2). */
export function fogCells(state: DungeonState): Cell[] {
  const exits = exploredTiles(state).flatMap((tile) => tile.exits);
  const open = exits.filter(({ edge, beyond }) => !isExplored(state, beyond) && !isOpaque(state, edge));
  return [...new Set(open.map((exit) => exit.beyond))];
}
