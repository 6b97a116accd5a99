import { type Cell, cellAt, ORTHOGONALS, shift, xOf, yOf } from '../../../grid/cell.ts';
import { type Edge, edgeBetween } from '../../../grid/edge.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import type { Point } from '../../model/scenario/vocabulary.ts';
import { cellsBeyond, type Exit, edgesOfExit, exitsOf, freeExitsOf, isDeadEnd } from './exits.ts';
import { rockAmong } from './floor.ts';
import { cellOf, grownBy, rectangleOfCells } from './layers.ts';
import { planOf } from './plan.ts';
import { stampedCells } from './shapes.ts';

const block = (width: number, height: number): string[] => Array(height).fill('#'.repeat(width));

/** The floor of the board game's cardboard tiles. A bare junction serves as a corner, a T or a crossroads. */
export const BOX_TILES = {
  smallRoom: { noun: 'room', rows: block(4, 4) },
  mediumRoom: { noun: 'room', rows: block(6, 4) },
  largeRoom: { noun: 'room', rows: block(6, 6) },
  shortCorridor: { noun: 'corridor', rows: block(3, 2) },
  longCorridor: { noun: 'corridor', rows: block(6, 2) },
  junction: { noun: 'corridor', rows: block(2, 2) },
  corner: { noun: 'corridor', rows: ['##.', '###', '###'] },
  tee: { noun: 'corridor', rows: ['####', '####', '.##.'] },
  crossroads: { noun: 'corridor', rows: ['.##.', '####', '####', '.##.'] },
  deadEnd: { noun: 'corridor', rows: block(2, 1) },
} as const;
export type BoxTileName = keyof typeof BOX_TILES;
export const BOX_TILE_NAMES = Object.keys(BOX_TILES) as BoxTileName[];

/** A tile meets an exit in up to four ways, and so many turns bring any number of them round. */
export const BOX_TILE_TURNS = 12;

/** In spaces from an exit: always near enough to snap, and too far for any tile to cover. */
const SNAP_REACH = 2;
const LONGEST_SIDE = 6;

/** Where a tile would lie. */
export interface Placing {
  cells: Cell[];
  /** False if it lies on floor, or off the sheet. */
  fits: boolean;
  /** Its exits that meet one of the draft's, and the others. */
  joints: Exit[];
  loose: Exit[];
  /** Wherever else it touches floor, so that it opens no way but by an exit. */
  walls: Edge[];
}

const isInRock = (scenario: Scenario, cells: readonly Cell[]): boolean =>
  rockAmong(scenario, cells).length === cells.length;

/** Each different way in which the tile can lie against an exit. */
function waysToMeet(scenario: Scenario, name: BoxTileName, exit: Exit): Cell[][] {
  const [target = 0] = cellsBeyond(exit);
  const ways = [0, 1, 2, 3].flatMap((turns) => {
    const cells = stampedCells(BOX_TILES[name].rows, turns, [0, 0]);
    return exitsOf(cells)
      .filter(({ way }) => way[0] === -exit.way[0] && way[1] === -exit.way[1])
      .map(({ cells: [first = cellAt(0, 0)] }) =>
        cells
          .map((cell) => shift(cell, xOf(target) - xOf(first), yOf(target) - yOf(first)))
          .sort((a, b) => a - b),
      );
  });
  const different = new Map(ways.map((cells) => [cells.join(), cells]));
  return [...different.values()].filter((cells) => isInRock(scenario, cells));
}

/** On the nearest exit where the tile fits, if the pointer is close to it or on the tile as it would lie there. */
function snapped(scenario: Scenario, name: BoxTileName, turns: number, at: Point): Cell[] | undefined {
  // Pointing at floor snaps to nothing, so a second click does not lay a second tile.
  if (!isInRock(scenario, [cellOf(at)])) return undefined;
  const gapTo = (exit: Exit): number =>
    Math.min(...cellsBeyond(exit).map((cell) => Math.hypot(xOf(cell) - at[0], yOf(cell) - at[1])));
  const near = freeExitsOf(scenario, grownBy({ at, to: at }, LONGEST_SIDE + 1)).filter(
    (exit) => gapTo(exit) <= LONGEST_SIDE,
  );
  for (const exit of near.sort((a, b) => gapTo(a) - gapTo(b))) {
    const ways = waysToMeet(scenario, name, exit);
    const isMeant = gapTo(exit) <= SNAP_REACH || ways.some((cells) => cells.includes(cellOf(at)));
    if (isMeant && ways.length > 0) return ways[turns % ways.length];
  }
  return undefined;
}

function edgesOnFloor(scenario: Scenario, cells: readonly Cell[]): Edge[] {
  return cells.flatMap((cell) =>
    ORTHOGONALS.map((way) => shift(cell, ...way))
      .filter((next) => planOf(scenario).tileAt(next))
      .map((next) => edgeBetween(cell, next)),
  );
}

export function placingOf(scenario: Scenario, name: BoxTileName, turns: number, at: Point): Placing {
  const cells = snapped(scenario, name, turns, at) ?? stampedCells(BOX_TILES[name].rows, turns, at);
  if (!isInRock(scenario, cells)) return { cells, fits: false, joints: [], loose: [], walls: [] };
  const free = new Set(
    freeExitsOf(scenario, grownBy(rectangleOfCells(cells), 1)).map((exit) => edgesOfExit(exit).join()),
  );
  const exits = exitsOf(cells);
  const met = exits.filter((exit) => free.has(edgesOfExit(exit).join()));
  const joints = isDeadEnd(cells) ? met.slice(0, 1) : met;
  const open = new Set(joints.flatMap(edgesOfExit));
  return {
    cells,
    fits: true,
    joints,
    loose: isDeadEnd(cells) ? [] : exits.filter((exit) => isInRock(scenario, cellsBeyond(exit))),
    walls: edgesOnFloor(scenario, cells).filter((edge) => !open.has(edge) && !planOf(scenario).doorAt(edge)),
  };
}
