import { type Cell, shift } from './cell.ts';
import { closedTowards, type Obstacles, SOLID } from './obstacles.ts';

/**
 * Slopes are ratios of small integers. Division rounds equal ratios to the same number and keeps unequal ones
 * much further apart than this, so comparing them is exact, and this steps just past a single slope.
 */
const HAIR = 1e-9;

/** Each eighth of the circle is given by one step outwards, then one step sideways. */
const OCTANTS = (
  [
    [1, 0, 0, 1],
    [0, 1, 1, 0],
    [0, 1, -1, 0],
    [-1, 0, 0, 1],
    [-1, 0, 0, -1],
    [0, -1, -1, 0],
    [0, -1, 1, 0],
    [1, 0, 0, -1],
  ] as const
).map(([outX, outY, sideX, sideY], index) => ({
  outX,
  outY,
  sideX,
  sideY,
  wallAhead: closedTowards(outX, outY),
  wallAside: closedTowards(sideX, sideY),
  jointAhead: closedTowards(outX + sideX, outY + sideY),
  /** Octants share their borders, so each takes only one of its two: the axis or the diagonal. */
  takesAxis: index % 2 === 0,
}));

type Octant = (typeof OCTANTS)[number];

/** What is lit of an octant: closed spans of slopes from 0 to 1, as each span's first slope, then its last. */
class Light {
  slopes = new Float64Array(64);
  length = 0;

  add(from: number, to: number): void {
    if (this.length === this.slopes.length) this.grow();
    this.slopes[this.length++] = from;
    this.slopes[this.length++] = to;
  }

  /** Keeps what a span has before a shadow, which darkens the slopes strictly above `low`. */
  addBefore(from: number, to: number, low: number): void {
    if (low >= from && from <= to) this.add(from, Math.min(low, to));
  }

  private grow(): void {
    const slopes = new Float64Array(this.length * 2);
    slopes.set(this.slopes);
    this.slopes = slopes;
  }
}

/** Working space, which holds nothing from one call to the next. */
const LIGHTS = [new Light(), new Light()] as const;

/** Adds the cells of a column whose centres are lit. */
function collect(seen: Cell[], { slopes, length }: Light, octant: Octant, eye: Cell, column: number): void {
  const first = shift(eye, column * octant.outX, column * octant.outY);
  const sideways = shift(0, octant.sideX, octant.sideY);
  const firstRow = octant.takesAxis ? 0 : 1;
  const lastRow = column - 1 + firstRow;
  for (let index = 0; index < length; index += 2) {
    const low = Math.max(firstRow, ((slopes[index] as number) * column + 1 - HAIR / 2) | 0);
    const high = Math.min(lastRow, ((slopes[index + 1] as number) * column + HAIR / 2) | 0);
    for (let row = low; row <= high; row++) seen.push(first + row * sideways);
  }
}

/** Passes on the light that a column's cells and walls do not stop, up to the next column's border. */
function shade(lit: Light, next: Light, map: Obstacles, octant: Octant, eye: number, column: number): void {
  const { flags, stride } = map;
  const { wallAhead, wallAside, jointAhead } = octant;
  const first = eye + column * (octant.outX + octant.outY * stride);
  const sideways = octant.sideX + octant.sideY * stride;
  // The viewer's own cell does not block, and no line from its centre meets the wall at its side.
  const blocking = wallAhead | jointAhead | (column > 0 ? SOLID | wallAside : 0);
  const near = 2 * column - 1;
  const far = 2 * column + 1;
  next.length = 0;
  for (let index = 0; index < lit.length; index += 2) {
    // The lowest slope of this span that no shadow has reached. Shadows come in rising order.
    let from = lit.slopes[index] as number;
    const to = lit.slopes[index + 1] as number;
    const lastRow = Math.min(column, ((to * far + 1 + HAIR) / 2) | 0);
    for (let row = ((from * near + 1 - HAIR) / 2) | 0; row <= lastRow; row++) {
      const found = (flags[first + row * sideways] as number) & blocking;
      if (found === 0) continue;
      const corner = (2 * row + 1) / far;
      if (found & (SOLID | wallAhead)) {
        next.addBefore(from, to, (2 * row - 1) / far);
        from = Math.max(from, found & SOLID ? (2 * row + 1) / near : corner);
        if (found & SOLID) continue;
      }
      if (found & jointAhead && corner >= from && corner <= to) {
        next.addBefore(from, to, corner - HAIR);
        from = corner + HAIR;
      }
      if (found & wallAside) {
        next.addBefore(from, to, corner);
        from = Math.max(from, (2 * row + 1) / near);
      }
    }
    if (from <= to) next.add(from, to);
  }
}

/** Every cell that `canSee` from the eye, itself included, in no set order. It casts shadows a column at a time. */
export function fieldOfView(map: Obstacles, eye: Cell): Cell[] {
  const seen = [eye];
  if (!map.has(eye)) return seen;
  const eyeIndex = map.indexOf(eye);
  for (const octant of OCTANTS) {
    let lit = LIGHTS[0];
    let next = LIGHTS[1];
    lit.length = 0;
    lit.add(0, 1);
    for (let column = 0; lit.length > 0; column++) {
      collect(seen, lit, octant, eye, column);
      shade(lit, next, map, octant, eyeIndex, column);
      const spent = lit;
      lit = next;
      next = spent;
    }
  }
  return seen;
}
