import { type Cell, xOf, yOf } from './cell.ts';

/** A number for each cell of a rectangle, and 0 for any cell outside it. Much faster to read than a Map. */
export class CellTable {
  private readonly left: number;
  private readonly top: number;
  private readonly values: Int32Array;

  constructor(
    corner: Cell,
    private readonly width: number,
    private readonly height: number,
  ) {
    this.left = xOf(corner);
    this.top = yOf(corner);
    this.values = new Int32Array(width * height);
  }

  get(cell: Cell): number {
    const index = this.indexOf(cell);
    return index < 0 ? 0 : (this.values[index] as number);
  }

  set(cell: Cell, value: number): void {
    const index = this.indexOf(cell);
    if (index >= 0) this.values[index] = value;
  }

  private indexOf(cell: Cell): number {
    const x = xOf(cell) - this.left;
    const y = yOf(cell) - this.top;
    return x < 0 || y < 0 || x >= this.width || y >= this.height ? -1 : y * this.width + x;
  }
}
