import { type Cell, cellAt, xOf, yOf } from '../../shared/grid/cell.ts';
import { type Edge, endsOf } from '../../shared/grid/edge.ts';

/** In cell units, unless its name says that it is on screen. */
export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));
export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
export const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const cellUnder = (point: Point): Cell => cellAt(Math.floor(point.x), Math.floor(point.y));
export const centreOf = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
export const cellCentre = (cell: Cell): Point => ({ x: xOf(cell) + 0.5, y: yOf(cell) + 0.5 });
export const baseCentre = (cells: readonly Cell[]): Point => centreOf(boxOfCells(cells));

export const heading = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

export function between(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

export function boxOfCells(cells: Iterable<Cell>): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const cell of cells) {
    left = Math.min(left, xOf(cell));
    top = Math.min(top, yOf(cell));
    right = Math.max(right, xOf(cell) + 1);
    bottom = Math.max(bottom, yOf(cell) + 1);
  }
  if (left === Infinity) return { x: 0, y: 0, width: 1, height: 1 };
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** A straight run of edges, as a box with no thickness. */
export function boxOfEdges(edges: readonly Edge[]): Box {
  const first = endsOf(Math.min(...edges));
  const last = endsOf(Math.max(...edges));
  return { x: first.x1, y: first.y1, width: last.x2 - first.x1, height: last.y2 - first.y1 };
}

export function grow(box: Box, margin: number): Box {
  return {
    x: box.x - margin,
    y: box.y - margin,
    width: box.width + 2 * margin,
    height: box.height + 2 * margin,
  };
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

/** The box must lie on grid lines. */
export function* cellsIn(box: Box): Generator<Cell> {
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) yield cellAt(x, y);
  }
}
