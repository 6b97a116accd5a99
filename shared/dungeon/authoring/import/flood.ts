import { type Cell, xOf, yOf } from '../../../grid/cell.ts';

export type Steps = (cell: Cell) => Cell[];

/** Each cell within that many steps and its distance, nearest first. */
export function flood(
  from: Iterable<Cell>,
  steps: Steps,
  limit = Number.POSITIVE_INFINITY,
): Map<Cell, number> {
  const distances = new Map([...from].map((cell) => [cell, 0]));
  for (const [cell, distance] of distances) {
    if (distance >= limit) break;
    for (const next of steps(cell)) {
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

/** Sorts cells into connected pieces. With a limit, a piece reaches no farther from its first cell. */
export function piecesOf(cells: Iterable<Cell>, steps: Steps, limit?: number): Cell[][] {
  const left = new Set(cells);
  const pieces: Cell[][] = [];
  for (const first of left) {
    const piece = [...flood([first], (cell) => steps(cell).filter((next) => left.has(next)), limit).keys()];
    for (const cell of piece) left.delete(cell);
    pieces.push(piece);
  }
  return pieces;
}

/** The first of those that score highest. */
export function best<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let leader: { item: Item; points: number } | undefined;
  for (const item of items) {
    const points = score(item);
    if (!leader || points > leader.points) leader = { item, points };
  }
  return leader?.item;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function boxRound(boxes: Iterable<Box>): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  if (left > right) return { x: 0, y: 0, width: 1, height: 1 };
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export const boundsOf = (cells: readonly Cell[]): Box =>
  boxRound(cells.map((cell) => ({ x: xOf(cell), y: yOf(cell), width: 1, height: 1 })));
