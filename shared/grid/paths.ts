import { type Cell, DIRECTIONS, shift } from './cell.ts';
import { canCross, type Edge } from './edge.ts';

/** Spreads from a cell in all eight directions, nearest first, giving each cell and its count of steps. */
export function* spread(
  start: Cell,
  admits: (cell: Cell) => boolean,
  isBlocked: (edge: Edge) => boolean,
): Generator<[cell: Cell, steps: number]> {
  const reached = new Map([[start, 0]]);
  for (const [cell, steps] of reached) {
    yield [cell, steps];
    for (const [dx, dy] of DIRECTIONS) {
      const next = shift(cell, dx, dy);
      if (!reached.has(next) && admits(next) && canCross(cell, dx, dy, isBlocked))
        reached.set(next, steps + 1);
    }
  }
}
