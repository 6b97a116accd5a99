import { type Cell, ORTHOGONALS, shift, xOf, yOf } from '../../shared/grid/cell.ts';
import type { Point } from './geometry.ts';

/** For each side in the order of ORTHOGONALS, the corner where a clockwise walk starts along it. */
const STARTS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;

const across = (cell: Cell, side: number): Cell => shift(cell, ...(ORTHOGONALS[side % 4] ?? [0, 0]));

/** The borders of a set of cells, as loops of grid corners one cell apart, with the inside on the right. */
export function outlinesOf(cells: Iterable<Cell>): Point[][] {
  const inside = new Set(cells);
  const walked = new Set<number>();

  function walk(firstCell: Cell, firstSide: number): Point[] {
    const loop: Point[] = [];
    let [cell, side] = [firstCell, firstSide];
    while (!walked.has(cell * 4 + side)) {
      walked.add(cell * 4 + side);
      const [dx, dy] = STARTS[side] ?? [0, 0];
      loop.push({ x: xOf(cell) + dx, y: yOf(cell) + dy });
      const ahead = across(cell, side + 1);
      if (!inside.has(ahead)) side = (side + 1) % 4;
      else if (!inside.has(across(ahead, side))) cell = ahead;
      else [cell, side] = [across(ahead, side), (side + 3) % 4];
    }
    return loop;
  }

  const loops: Point[][] = [];
  for (const cell of inside) {
    for (let side = 0; side < 4; side++) {
      if (!inside.has(across(cell, side)) && !walked.has(cell * 4 + side)) loops.push(walk(cell, side));
    }
  }
  return loops;
}
