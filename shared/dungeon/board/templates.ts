import { derived } from '../../core/memo.ts';
import { type Cell, cellsAround, type Direction, ORTHOGONALS, shift } from '../../grid/cell.ts';
import { edgeBetween } from '../../grid/edge.ts';
import { footprint, type Place, placeAt } from '../../grid/footprint.ts';
import { spread } from '../../grid/paths.ts';
import { isSolid } from '../model/terrain.ts';
import type { Ground } from './board.ts';
import type { Mover } from './mover.ts';
import { isInLine } from './sight.ts';

/** The ways in which an attack can lie on several figures. */
export const AREA_SHAPES = ['burst', 'cone', 'bolt', 'ring', 'leap'] as const;
export type AreaShape = (typeof AREA_SHAPES)[number];

const isOpen = (ground: Ground, cell: Cell): boolean => ground.isExplored(cell) && !ground.isWalledUp(cell);

export const canBurstOn = (ground: Ground, cell: Cell): boolean =>
  isOpen(ground, cell) && !isSolid(ground.terrainAt(cell));

const burstsOn = derived((_ground: Ground) => new Map<string, Cell[]>());

/** Within the radius and in sight of the centre. Figures do not block. */
export function burst(ground: Ground, centre: Cell, radius: number): Cell[] {
  const known = burstsOn(ground);
  const key = `${centre}:${radius}`;
  const cells =
    known.get(key) ??
    cellsAround(centre, radius).filter((cell) => ground.isExplored(cell) && isInLine(ground, centre, cell));
  known.set(key, cells);
  return cells;
}

/** For each row of a jet, the first and the last lane that it covers. Lane 0 lies straight ahead. */
type Rows = readonly (readonly [first: number, last: number])[];

/** V6.20 */
const CONE: Rows = [
  [0, 0],
  [0, 0],
  [0, 0],
  [-1, 1],
  [-1, 1],
  [-1, 1],
  [-2, 2],
  [-2, 2],
];
export const JET_LENGTH = CONE.length;

const boltRows = (side: number): Rows =>
  Array.from({ length: JET_LENGTH }, () => [Math.min(0, side), Math.max(0, side)]);

/** A template set against the attacker's base. */
export interface Jet {
  /** The cell by which a command names it. */
  aim: Cell;
  mouth: Cell;
  direction: Direction;
  rows: Rows;
}

const along = (mouth: Cell, [dx, dy]: Direction, row: number, lane: number): Cell =>
  shift(mouth, dx * row + dy * lane, dy * row + dx * lane);

/** From each open cell that shares a side with the base. */
export function jetsFrom(ground: Ground, base: readonly Cell[], shape: 'cone' | 'bolt'): Jet[] {
  return base.flatMap((cell) =>
    ORTHOGONALS.flatMap((direction): Jet[] => {
      const mouth = shift(cell, ...direction);
      if (base.includes(mouth) || !isOpen(ground, mouth) || ground.isShut(edgeBetween(cell, mouth)))
        return [];
      if (shape === 'cone') return [{ aim: mouth, mouth, direction, rows: CONE }];
      // A bolt is named by the second cell of its outer lane, which no other placement shares.
      return [-1, 1].map((side) => ({
        aim: along(mouth, direction, 1, side),
        mouth,
        direction,
        rows: boltRows(side),
      }));
    }),
  );
}

export function outlineOf({ mouth, direction, rows }: Jet): Cell[] {
  const cells: Cell[] = [];
  for (const [row, [first, last]] of rows.entries()) {
    for (let lane = first; lane <= last; lane++) cells.push(along(mouth, direction, row, lane));
  }
  return cells;
}

const jetsOn = derived((_ground: Ground) => new Map<string, Cell[]>());

/** A jet flows round obstacles, and walls stop it. */
export function cellsUnder(ground: Ground, jet: Jet): Cell[] {
  const known = jetsOn(ground);
  const key = `${jet.mouth}:${jet.aim}:${jet.direction}`;
  const cells = known.get(key) ?? flowOf(ground, jet);
  known.set(key, cells);
  return cells;
}

function flowOf(ground: Ground, jet: Jet): Cell[] {
  const outline = new Set(outlineOf(jet));
  const admits = (cell: Cell): boolean => outline.has(cell) && isOpen(ground, cell);
  return Array.from(spread(jet.mouth, admits, ground.isShut), ([cell]) => cell);
}

const LEAP_PER_MOVEMENT_POINT = 2;

/** Straight jumps over figures and obstacles, to an empty space, with the cells that each crosses. */
export function leapsFrom(mover: Mover, from: Place, movement: number): { cells: Cell[]; landing: Place }[] {
  const { size, board } = mover;
  return ORTHOGONALS.flatMap((direction) => {
    const leaps: { cells: Cell[]; landing: Place }[] = [];
    const crossed = new Set<Cell>();
    const canGoOn = (cell: Cell): boolean => {
      const next = shift(cell, ...direction);
      return isOpen(board.ground, next) && !board.ground.isShut(edgeBetween(cell, next));
    };
    let landing = from;
    for (let left = movement * LEAP_PER_MOVEMENT_POINT; left > 0; left--) {
      if (!footprint(size, landing).every(canGoOn)) break;
      landing = placeAt(shift(landing.cell, ...direction), landing.turned);
      for (const cell of footprint(size, landing)) crossed.add(cell);
      if (mover.canStop(landing)) leaps.push({ cells: [...crossed], landing });
    }
    return leaps;
  });
}
