import { type Cell, cellAt, DIRECTIONS, xOf, yOf } from './cell.ts';
import { cellsBeside, type Edge, isHorizontal } from './edge.ts';

/** The bit that is set in a cell's flags when walls close the way in that direction, as `canCross` would say. */
export const closedTowards = (dx: number, dy: number): number =>
  1 << DIRECTIONS.findIndex(([x, y]) => x === dx && y === dy);

export const SOLID = 1 << DIRECTIONS.length;

const NORTH = closedTowards(0, -1);
const EAST = closedTowards(1, 0);
const SOUTH = closedTowards(0, 1);
const WEST = closedTowards(-1, 0);
const NORTH_EAST = closedTowards(1, -1);
const SOUTH_EAST = closedTowards(1, 1);
const SOUTH_WEST = closedTowards(-1, 1);
const NORTH_WEST = closedTowards(-1, -1);

/** Solid cells all round, so that a search needs no test of bounds. */
const RIM = 2;

/** The solid cells and the walls of a rectangle, as one array of flags, for sight and paths to read at speed. */
export class Obstacles {
  private constructor(
    private readonly left: number,
    private readonly top: number,
    /** How far apart two rows lie in `flags`. */
    readonly stride: number,
    readonly flags: Uint16Array,
  ) {}

  /** With every cell solid, and no wall. */
  static rock(corner: Cell, width: number, height: number): Obstacles {
    const stride = width + 2 * RIM;
    const flags = new Uint16Array(stride * (height + 2 * RIM)).fill(SOLID);
    return new Obstacles(xOf(corner) - RIM, yOf(corner) - RIM, stride, flags);
  }

  copy(): Obstacles {
    return new Obstacles(this.left, this.top, this.stride, this.flags.slice());
  }

  /** Whether the cell lies in the rectangle. */
  has(cell: Cell): boolean {
    return this.liesInside(cell, RIM);
  }

  indexOf(cell: Cell): number {
    return (yOf(cell) - this.top) * this.stride + xOf(cell) - this.left;
  }

  cellOf(index: number): Cell {
    return cellAt(this.left + (index % this.stride), this.top + Math.floor(index / this.stride));
  }

  /** What lies outside the rectangle stays solid. */
  setSolid(cell: Cell, isSolid: boolean): void {
    if (!this.has(cell)) return;
    const index = this.indexOf(cell);
    this.flags[index] = (this.at(index) & ~SOLID) | (isSolid ? SOLID : 0);
  }

  /** Makes these cells solid for as long as the work takes, which is quicker than copying a large map. */
  whileSolid<Value>(cells: readonly Cell[], work: () => Value): Value {
    const open = cells.filter((cell) => this.has(cell) && !(this.at(this.indexOf(cell)) & SOLID));
    for (const cell of open) this.setSolid(cell, true);
    try {
      return work();
    } finally {
      for (const cell of open) this.setSolid(cell, false);
    }
  }

  addWall(edge: Edge): void {
    this.setWall(edge, true);
  }

  setWall(edge: Edge, stands: boolean): void {
    const [before, after] = cellsBeside(edge);
    if (!this.liesInside(after, 1)) return;
    const index = this.indexOf(after);
    const liesFlat = isHorizontal(edge);
    this.set(this.indexOf(before), liesFlat ? SOUTH : EAST, stands);
    this.set(index, liesFlat ? NORTH : WEST, stands);
    this.closeJoint(index);
    this.closeJoint(index + (liesFlat ? 1 : this.stride));
  }

  private liesInside(cell: Cell, margin: number): boolean {
    const x = xOf(cell) - this.left;
    const y = yOf(cell) - this.top;
    const { stride, flags } = this;
    return x >= margin && y >= margin && x < stride - margin && (y + margin) * stride < flags.length;
  }

  private at(index: number): number {
    return this.flags[index] as number;
  }

  private set(index: number, flag: number, isSet: boolean): void {
    this.flags[index] = isSet ? this.at(index) | flag : this.at(index) & ~flag;
  }

  /** Closes the diagonals through a cell's top left corner that have a wall on both ways round. */
  private closeJoint(southEast: number): void {
    const northWest = southEast - this.stride - 1;
    const up = this.at(northWest) & EAST;
    const left = this.at(northWest) & SOUTH;
    const right = this.at(southEast) & NORTH;
    const down = this.at(southEast) & WEST;
    const isFallingShut = Boolean((up || right) && (left || down));
    this.set(northWest, SOUTH_EAST, isFallingShut);
    this.set(southEast, NORTH_WEST, isFallingShut);
    const isRisingShut = Boolean((up || left) && (right || down));
    this.set(northWest + 1, SOUTH_WEST, isRisingShut);
    this.set(southEast - 1, NORTH_EAST, isRisingShut);
  }
}
