import { type Cell, cellAt, xOf, yOf } from '../../../grid/cell.ts';
import { type Edge, northEdge, westEdge } from '../../../grid/edge.ts';
import { footprint, placeAt } from '../../../grid/footprint.ts';
import type { Point } from './vocabulary.ts';

/** Turns a scenario's points into cells that count from an origin, and back. */
export class Frame {
  private readonly origin: Point;

  constructor(origin: Point) {
    this.origin = origin;
  }

  cellOf([x, y]: Point): Cell {
    return cellAt(x - this.origin[0], y - this.origin[1]);
  }

  pointOf(cell: Cell): Point {
    return [xOf(cell) + this.origin[0], yOf(cell) + this.origin[1]];
  }

  /** The rectangle of cells between two corners, in reading order. With one corner, that cell. */
  cellsIn({ at, to = at }: { at: Point; to?: Point }): Cell[] {
    const corner = this.cellOf([Math.min(at[0], to[0]), Math.min(at[1], to[1])]);
    return footprint([Math.abs(at[0] - to[0]) + 1, Math.abs(at[1] - to[1]) + 1], placeAt(corner));
  }

  /** Empty unless the segment follows one grid line. */
  edgesAlong({ from, to }: { from: Point; to: Point }): Edge[] {
    const left = Math.min(from[0], to[0]);
    const top = Math.min(from[1], to[1]);
    const width = Math.abs(from[0] - to[0]);
    const height = Math.abs(from[1] - to[1]);
    if (height === 0) return Array.from({ length: width }, (_, i) => northEdge(this.cellOf([left + i, top])));
    if (width === 0) return Array.from({ length: height }, (_, i) => westEdge(this.cellOf([left, top + i])));
    return [];
  }
}
