import { type Cell, shift } from '../../grid/cell.ts';
import { cellsBeside, type Edge, edgeBetween, isHorizontal } from '../../grid/edge.ts';
import type { Ground } from './board.ts';

/** The movement points that it takes to open or close a door. */
export const DOOR_COST = 2;

/** V3.6: a door is worked from straight in front, or diagonally. */
export function doorstepsOf({ isShut }: Pick<Ground, 'isShut'>, edges: readonly Edge[]): Set<Cell> {
  const cells = new Set<Cell>();
  for (const edge of edges) {
    for (const front of cellsBeside(edge)) {
      cells.add(front);
      for (const aside of [-1, 1]) {
        const beside = isHorizontal(edge) ? shift(front, aside, 0) : shift(front, 0, aside);
        if (!isShut(edgeBetween(front, beside))) cells.add(beside);
      }
    }
  }
  return cells;
}
