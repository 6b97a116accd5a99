import { type Cell, shift, xOf, yOf } from './cell.ts';
import { canCross, type Edge } from './edge.ts';

export interface SightMap {
  blocksCell(cell: Cell): boolean;
  blocksEdge(edge: Edge): boolean;
}

/**
 * Follows the line from centre to centre, in exact integers. Gives null if it is clear, or else
 * the fraction of the way at which it stops. Neither end's own cell blocks, nor does a grazed corner.
 */
export function traceLine(map: SightMap, from: Cell, to: Cell): number | null {
  const dx = xOf(to) - xOf(from);
  const dy = yOf(to) - yOf(from);
  const width = Math.abs(dx);
  const height = Math.abs(dy);
  let cell = from;
  let columns = 0;
  let rows = 0;
  while (cell !== to) {
    // Compares when the line meets the next column's border and the next row's.
    const rowComesFirst = (1 + 2 * columns) * height - (1 + 2 * rows) * width;
    const stepX = rowComesFirst <= 0 ? Math.sign(dx) : 0;
    const stepY = rowComesFirst >= 0 ? Math.sign(dy) : 0;
    const next = shift(cell, stepX, stepY);
    if (!canCross(cell, stepX, stepY, map.blocksEdge) || (next !== to && map.blocksCell(next))) {
      return stepX === 0 ? (1 + 2 * rows) / (2 * height) : (1 + 2 * columns) / (2 * width);
    }
    cell = next;
    columns += Math.abs(stepX);
    rows += Math.abs(stepY);
  }
  return null;
}

export const canSee = (map: SightMap, from: Cell, to: Cell): boolean => traceLine(map, from, to) === null;

/** The point, in cell units, that lies that fraction of the way from one centre to the other. */
export function pointAlong(from: Cell, to: Cell, fraction: number): [number, number] {
  return [
    xOf(from) + 0.5 + (xOf(to) - xOf(from)) * fraction,
    yOf(from) + 0.5 + (yOf(to) - yOf(from)) * fraction,
  ];
}
