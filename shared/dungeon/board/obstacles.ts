import { memo } from '../../core/memo.ts';
import type { Cell } from '../../grid/cell.ts';
import { Obstacles } from '../../grid/obstacles.ts';
import { Pathfinder } from '../../grid/pathfinder.ts';
import type { Tile } from '../model/scenario/layout.ts';
import type { DungeonState } from '../model/state.ts';
import { doorState, exploredTiles, gapBetween, layoutIn } from './ground.ts';

const wallsMemo = memo<Obstacles>();

function bareWalls(state: DungeonState): Obstacles {
  const layout = layoutIn(state);
  return wallsMemo(layout, [], () => {
    const { floor } = state.setup.scenario;
    const width = Math.max(...floor.map((row) => row.length));
    const map = Obstacles.rock(layout.cellOf([0, 0]), width, floor.length);
    for (const edge of layout.walls) map.addWall(edge);
    return map;
  });
}

/** The explored floor with its walls and closed doors, and nothing on it. The caller may change it. */
export function exploredFloor(state: DungeonState, withPortcullises = true): Obstacles {
  const map = floorOf(state, exploredTiles(state));
  for (const cell of state.sealed ?? []) map.setSolid(cell, true);
  return withClosedDoors(state, map, withPortcullises);
}

const wholeMemo = memo<Obstacles>();

/** The same for all of the floor, explored or not, with no portcullis. */
export function wholeFloor(state: DungeonState): Obstacles {
  const layout = layoutIn(state);
  return withClosedDoors(state, wholeMemo(layout, [], () => floorOf(state, layout.tiles)).copy(), false);
}

function floorOf(state: DungeonState, tiles: readonly Tile[]): Obstacles {
  const map = bareWalls(state).copy();
  for (const tile of tiles) {
    for (const cell of tile.cells) map.setSolid(cell, false);
  }
  return map;
}

function withClosedDoors(state: DungeonState, map: Obstacles, withPortcullises: boolean): Obstacles {
  const layout = layoutIn(state);
  for (const door of layout.doors) {
    if (doorState(state, door).open || (!withPortcullises && door.spec.kind === 'portcullis')) continue;
    for (const edge of door.edges) {
      if (layout.doorAt(edge) === door) map.addWall(edge);
    }
  }
  return map;
}

const pathfinderMemo = memo<Pathfinder>();

/** Over figures and obstacles, but not through walls. Null if there is no way within the limit. */
export function stepsBetween(state: DungeonState, from: Cell, to: Cell, limit?: number): number | null {
  const make = (): Pathfinder => new Pathfinder(exploredFloor(state));
  const pathfinder = pathfinderMemo(state.setup, [state.tiles, state.sealed, state.doors], make);
  return pathfinder.pathBetween(from, to, limit)?.length ?? null;
}

/** "Within so many spaces", which needs no sight. A table option counts it round walls. */
export function isWithin(
  state: DungeonState,
  base: readonly Cell[],
  other: readonly Cell[],
  spaces: number,
): boolean {
  if (gapBetween(base, other) > spaces) return false;
  if (!state.options.countRoundWalls) return true;
  return base.some((from) => other.some((to) => stepsBetween(state, from, to, spaces) !== null));
}
