import { type Cell, cellAt, xOf, yOf } from '../../../grid/cell.ts';
import type { Spot, WallLines } from './lines.ts';
import type { PlannedDoor } from './plan.ts';

/** Dots to the side of a square. It is odd, so that one lies at the middle. A crack narrower than a dot is shut. */
const DOTS = 5;

export const INK = { none: 0, door: 1, wall: 2 } as const;

/** The shares of a segment between which it lies from 0 to `length` along one axis. */
function sharesWithin(from: number, to: number, length: number): [number, number] {
  if (from === to) return from >= 0 && from <= length ? [0, 1] : [1, 0];
  const [first, second] = [-from / (to - from), (length - from) / (to - from)];
  return [Math.min(first, second), Math.max(first, second)];
}

/** A map's lines, drawn much finer than its squares. A dot is an index, row by row. */
export class FineMap {
  readonly ink: Uint8Array;
  readonly doorByDot = new Map<number, PlannedDoor>();
  private readonly columns: number;
  private readonly rows: number;

  constructor(private readonly size: { width: number; height: number }) {
    this.columns = size.width * DOTS;
    this.rows = size.height * DOTS;
    this.ink = new Uint8Array(this.columns * this.rows);
  }

  draw({ walls, doors }: WallLines): void {
    for (const { ends, door } of doors) {
      for (const dot of this.dotsAlong(...ends)) {
        this.ink[dot] = INK.door;
        this.doorByDot.set(dot, door);
      }
    }
    for (const line of walls) {
      for (const [index, to] of line.slice(1).entries()) {
        for (const dot of this.dotsAlong(line[index] ?? to, to)) this.ink[dot] = INK.wall;
      }
    }
  }

  middleOf(cell: Cell): number {
    return (yOf(cell) * DOTS + (DOTS >> 1)) * this.columns + xOf(cell) * DOTS + (DOTS >> 1);
  }

  cellOf(dot: number): Cell {
    return cellAt(Math.floor((dot % this.columns) / DOTS), Math.floor(dot / this.columns / DOTS));
  }

  visitBeside(dot: number, visit: (dot: number, next: number) => void): void {
    const { columns, ink } = this;
    if (dot % columns > 0) visit(dot, dot - 1);
    if (dot % columns < columns - 1) visit(dot, dot + 1);
    if (dot >= columns) visit(dot, dot - columns);
    if (dot + columns < ink.length) visit(dot, dot + columns);
  }

  private *dotsAlong(from: Spot, to: Spot): Generator<number> {
    const [across, down] = [
      sharesWithin(from.x, to.x, this.size.width),
      sharesWithin(from.y, to.y, this.size.height),
    ];
    const [first, last] = [Math.max(0, across[0], down[0]), Math.min(1, across[1], down[1])];
    if (!(first <= last)) return;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = (last - first) * Math.max(Math.abs(dx), Math.abs(dy)) * DOTS;
    const steps = Math.min(Math.ceil(length), this.columns + this.rows) + 1;
    for (let step = 0; step <= steps; step++) {
      const share = first + ((last - first) * step) / steps;
      const x = Math.max(0, Math.min(this.columns - 1, Math.floor((from.x + dx * share) * DOTS)));
      const y = Math.max(0, Math.min(this.rows - 1, Math.floor((from.y + dy * share) * DOTS)));
      yield y * this.columns + x;
    }
  }
}
