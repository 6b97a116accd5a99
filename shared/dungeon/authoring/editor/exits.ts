import { derived } from '../../../core/memo.ts';
import { type Cell, type Direction, ORTHOGONALS, shift, xOf, yOf } from '../../../grid/cell.ts';
import { type Edge, edgeBetween } from '../../../grid/edge.ts';
import { footprint, placeAt } from '../../../grid/footprint.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { clustersOf } from './clusters.ts';
import { rockAmong } from './floor.ts';
import type { Rectangle } from './layers.ts';
import { planOf, tileKeysOf } from './plan.ts';

// Exits are read from a tile's shape and never stored, so a tile has them however it was drawn, moved or turned.

const EXIT_WIDTH = 2;

/** Where a tile can be joined: two of its spaces side by side, in reading order, and the way out. */
export interface Exit {
  cells: Cell[];
  way: Direction;
}

export const cellsBeyond = ({ cells, way }: Exit): Cell[] => cells.map((cell) => shift(cell, ...way));
export const edgesOfExit = ({ cells, way }: Exit): Edge[] =>
  cells.map((cell) => edgeBetween(cell, shift(cell, ...way)));

/** The straight stretches of a tile that reach farthest that way. */
function sidesToward(cells: readonly Cell[], [dx, dy]: Direction): Cell[][] {
  const reachOf = (cell: Cell): number => xOf(cell) * dx + yOf(cell) * dy;
  const farthest = cells.reduce((most, cell) => Math.max(most, reachOf(cell)), -Infinity);
  const sides = clustersOf(cells.filter((cell) => reachOf(cell) === farthest));
  return sides.map((side) => side.toSorted((a, b) => a - b));
}

/** As on cardboard: in the middle of each side of a room, and at each end of a corridor. */
export function exitsOf(cells: readonly Cell[]): Exit[] {
  const own = new Set(cells);
  const isRoom = cells.some((cell) => footprint([3, 3], placeAt(cell)).every((each) => own.has(each)));
  return ORTHOGONALS.flatMap((way) =>
    sidesToward(cells, way)
      .filter(({ length }) => length === EXIT_WIDTH || (isRoom && length > EXIT_WIDTH))
      .map((side) => {
        const first = Math.floor((side.length - EXIT_WIDTH) / 2);
        return { cells: side.slice(first, first + EXIT_WIDTH), way };
      }),
  );
}

export const isDeadEnd = (cells: readonly Cell[]): boolean => cells.length === EXIT_WIDTH;

const exitsOfTile = derived(exitsOf);

/** The exits that lead only into rock, of the tiles that have a space in the rectangle, in the order of those tiles. */
export function freeExitsOf(scenario: Scenario, near: Rectangle): Exit[] {
  const plan = planOf(scenario);
  const isFree = (exit: Exit): boolean =>
    rockAmong(scenario, cellsBeyond(exit)).length === EXIT_WIDTH &&
    edgesOfExit(exit).every((edge) => plan.doorAt(edge) || !plan.isDrawnWall(edge));
  const keys = tileKeysOf(scenario.tiles);
  const tiles = plan.tilesIn(near).map((tile) => ({ cells: tile.cells, rank: keys.indexOf(tile.key) }));
  return tiles
    .sort((a, b) => a.rank - b.rank)
    .flatMap(({ cells }) => {
      const exits = exitsOfTile(cells);
      return isDeadEnd(cells) && !exits.every(isFree) ? [] : exits.filter(isFree);
    });
}
