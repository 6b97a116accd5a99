import { z } from 'zod';
import { CELL_COUNT, type Cell, shift } from './cell.ts';
import { type Edge, northEdge, westEdge } from './edge.ts';

export const cellSchema = z
  .int()
  .min(0)
  .max(CELL_COUNT - 1);

/** Width and height in cells, unturned. */
export type Size = readonly [width: number, height: number];

/** Where a figure stands: its top left cell, and whether an oblong base has its sides swapped. */
export const placeSchema = z.strictObject({ cell: cellSchema, turned: z.literal(true).optional() });
export type Place = z.infer<typeof placeSchema>;

export const placeAt = (cell: Cell, turned = false): Place => (turned ? { cell, turned } : { cell });
export const placeKey = (place: Place): number => place.cell * 2 + (place.turned ? 1 : 0);
export const isOblong = (size: Size): boolean => size[0] !== size[1];
export const isSmall = (size: Size): boolean => size[0] === 1 && size[1] === 1;
export const extentOf = (size: Size, place: Place): Size => (place.turned ? [size[1], size[0]] : size);

export function footprint(size: Size, place: Place): Cell[] {
  if (isSmall(size)) return [place.cell];
  const [width, height] = extentOf(size, place);
  const cells: Cell[] = [];
  for (let dy = 0; dy < height; dy++) {
    for (let dx = 0; dx < width; dx++) cells.push(shift(place.cell, dx, dy));
  }
  return cells;
}

/** The edges under a base, where no wall or closed door may stand. */
export function innerEdges(size: Size, place: Place): Edge[] {
  const [width, height] = extentOf(size, place);
  const edges: Edge[] = [];
  for (let dy = 0; dy < height; dy++) {
    for (let dx = 0; dx < width; dx++) {
      if (dx > 0) edges.push(westEdge(shift(place.cell, dx, dy)));
      if (dy > 0) edges.push(northEdge(shift(place.cell, dx, dy)));
    }
  }
  return edges;
}
