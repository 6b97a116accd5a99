/** A space, packed in one integer. Coordinates may be negative, since they count from the start. */
export type Cell = number;

const STRIDE = 2048;
const OFFSET = STRIDE / 2;
export const CELL_COUNT = STRIDE * STRIDE;

export const cellAt = (x: number, y: number): Cell => (y + OFFSET) * STRIDE + x + OFFSET;
export const xOf = (cell: Cell): number => (cell & (STRIDE - 1)) - OFFSET;
export const yOf = (cell: Cell): number => (cell >> 11) - OFFSET;
export const shift = (cell: Cell, dx: number, dy: number): Cell => cell + dy * STRIDE + dx;

export type Direction = readonly [dx: number, dy: number];

export const ORTHOGONALS: readonly Direction[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
export const DIAGONALS: readonly Direction[] = [
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
];
export const DIRECTIONS: readonly Direction[] = [...ORTHOGONALS, ...DIAGONALS];

/** Spaces counted as the rules do: a diagonal is 1. */
export function distance(a: Cell, b: Cell): number {
  return Math.max(Math.abs(xOf(a) - xOf(b)), Math.abs(yOf(a) - yOf(b)));
}

export function neighbours(cell: Cell): Cell[] {
  return DIRECTIONS.map(([dx, dy]) => shift(cell, dx, dy));
}

/** The square of cells at most `radius` away, the centre included, in reading order. */
export function cellsAround(centre: Cell, radius: number): Cell[] {
  const cells: Cell[] = [];
  for (let dy = -radius; dy <= radius; dy++) {
    for (let dx = -radius; dx <= radius; dx++) cells.push(shift(centre, dx, dy));
  }
  return cells;
}

export const inReadingOrder = (cells: Iterable<Cell>): Cell[] => [...cells].sort((a, b) => a - b);
