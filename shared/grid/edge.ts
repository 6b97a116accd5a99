import { type Cell, shift, xOf, yOf } from './cell.ts';

/** The border between two cells, named after the cell to its east or south. */
export type Edge = number;

export const westEdge = (cell: Cell): Edge => cell * 2;
export const northEdge = (cell: Cell): Edge => cell * 2 + 1;
export const isHorizontal = (edge: Edge): boolean => (edge & 1) === 1;

/** The two cells must share a side. */
export function edgeBetween(a: Cell, b: Cell): Edge {
  const later = Math.max(a, b);
  return Math.abs(a - b) === 1 ? westEdge(later) : northEdge(later);
}

/** The cell to the west or north, then the cell to the east or south. */
export function cellsBeside(edge: Edge): [Cell, Cell] {
  const cell = edge >> 1;
  return [isHorizontal(edge) ? shift(cell, 0, -1) : shift(cell, -1, 0), cell];
}

export function edgesOf(cell: Cell): Edge[] {
  return [northEdge(cell), westEdge(shift(cell, 1, 0)), northEdge(shift(cell, 0, 1)), westEdge(cell)];
}

/** The edge's two ends, in cell units. Cell (x, y) has its top left corner at (x, y). */
export function endsOf(edge: Edge): { x1: number; y1: number; x2: number; y2: number } {
  const x = xOf(edge >> 1);
  const y = yOf(edge >> 1);
  return isHorizontal(edge) ? { x1: x, y1: y, x2: x + 1, y2: y } : { x1: x, y1: y, x2: x, y2: y + 1 };
}

/**
 * Whether one can pass from a cell to a neighbour. A diagonal goes round the end of a wall,
 * but not through the joint of two: one of the two ways round the corner must be open.
 */
export function canCross(from: Cell, dx: number, dy: number, isBlocked: (edge: Edge) => boolean): boolean {
  const to = shift(from, dx, dy);
  if (dx === 0 || dy === 0) return !isBlocked(edgeBetween(from, to));
  const beside = shift(from, dx, 0);
  if (!isBlocked(edgeBetween(from, beside)) && !isBlocked(edgeBetween(beside, to))) return true;
  const ahead = shift(from, 0, dy);
  return !isBlocked(edgeBetween(from, ahead)) && !isBlocked(edgeBetween(ahead, to));
}
