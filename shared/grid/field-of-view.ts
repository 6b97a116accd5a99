import { type Cell, shift } from './cell.ts';
import { canCross, edgeBetween } from './edge.ts';
import type { SightMap } from './sight.ts';

/**
 * Slopes are ratios of small integers. Division rounds equal ratios to the same number and keeps unequal ones
 * much further apart than this, so comparing them is exact, and this steps just past a single slope.
 */
const HAIR = 1e-9;

/** For each eighth of the circle: one step outwards, then one step sideways. */
const OCTANTS = [
  [1, 0, 0, 1],
  [0, 1, 1, 0],
  [0, 1, -1, 0],
  [-1, 0, 0, 1],
  [-1, 0, 0, -1],
  [0, -1, -1, 0],
  [0, -1, 1, 0],
  [1, 0, 0, -1],
] as const;

/** Casts shadows over one octant, a column at a time. What is lit is a list of closed spans of slopes, from 0 to 1. */
class Octant {
  /** Each span's first slope, then its last. */
  private lit: number[] = [0, 1];
  private next: number[] = [];
  /** The lowest slope of the present span that no shadow has reached. */
  private from = 0;
  private to = 0;
  private readonly outwards: number;
  private readonly sideways: number;
  private readonly diagonal: [number, number];

  constructor(
    private readonly map: SightMap,
    private readonly eye: Cell,
    [outX, outY, sideX, sideY]: readonly [number, number, number, number],
  ) {
    this.outwards = shift(0, outX, outY);
    this.sideways = shift(0, sideX, sideY);
    this.diagonal = [outX + sideX, outY + sideY];
  }

  /** Octants share their borders, so each takes only one of its two. */
  cast(seen: Cell[], takesAxis: boolean): void {
    this.shadeColumn(0);
    for (let column = 1; this.lit.length > 0; column++) {
      const first = this.eye + column * this.outwards;
      for (let index = 0; index < this.lit.length; index += 2) {
        const low = Math.ceil((this.lit[index] as number) * column - HAIR / 2);
        const high = Math.floor((this.lit[index + 1] as number) * column + HAIR / 2);
        const last = Math.min(high, takesAxis ? column - 1 : column);
        for (let row = Math.max(low, takesAxis ? 0 : 1); row <= last; row++)
          seen.push(first + row * this.sideways);
      }
      this.shadeColumn(column);
    }
  }

  /** Takes from the light what this column's cells and edges stop, up to the next column's border. */
  private shadeColumn(column: number): void {
    const { map, lit, outwards, sideways } = this;
    const near = 2 * column - 1;
    const far = 2 * column + 1;
    const first = this.eye + column * outwards;
    for (let index = 0; index < lit.length; index += 2) {
      this.from = lit[index] as number;
      this.to = lit[index + 1] as number;
      const lastRow = Math.min(column, Math.floor((this.to * far + 1) / 2 + HAIR / 2));
      for (let row = Math.max(0, Math.ceil((this.from * near - 1) / 2 - HAIR / 2)); row <= lastRow; row++) {
        const cell = first + row * sideways;
        const corner = (2 * row + 1) / far;
        if (column > 0 && map.blocksCell(cell)) {
          this.shade((2 * row - 1) / far, (2 * row + 1) / near);
          continue;
        }
        const isWalledAhead = map.blocksEdge(edgeBetween(cell, cell + outwards));
        const isWalledAside = map.blocksEdge(edgeBetween(cell, cell + sideways));
        if (isWalledAhead) this.shade((2 * row - 1) / far, corner);
        if (
          corner >= this.from &&
          corner <= this.to &&
          !canCross(cell, this.diagonal[0], this.diagonal[1], map.blocksEdge)
        ) {
          this.shade(corner - HAIR, corner + HAIR);
        }
        if (isWalledAside && column > 0) this.shade(corner, (2 * row + 1) / near);
      }
      if (this.from <= this.to) this.next.push(this.from, this.to);
    }
    this.lit = this.next;
    this.next = [];
  }

  /** Darkens the slopes strictly between these two. Shadows must come in rising order. */
  private shade(low: number, high: number): void {
    if (low >= this.from && this.from <= this.to) this.next.push(this.from, Math.min(low, this.to));
    this.from = Math.max(this.from, high);
  }
}

/** Every cell that `canSee` from the eye, itself included, in no set order. The map must be closed all round. */
export function fieldOfView(map: SightMap, eye: Cell): Cell[] {
  const seen = [eye];
  for (const [index, steps] of OCTANTS.entries()) new Octant(map, eye, steps).cast(seen, index % 2 === 0);
  return seen;
}
