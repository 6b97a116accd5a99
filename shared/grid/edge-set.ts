import { xOf, yOf } from './cell.ts';
import type { Edge } from './edge.ts';

/** Some of the edges of a rectangle. Much faster than a Set to fill and to read. */
export class EdgeSet {
  private constructor(
    private readonly left: number,
    private readonly top: number,
    private readonly width: number,
    private readonly marks: Uint8Array,
  ) {}

  static of(edges: readonly Edge[]): EdgeSet {
    let [left, right, top, bottom] = [0, 0, 0, 0];
    for (const edge of edges) {
      left = Math.min(left, xOf(edge >> 1));
      right = Math.max(right, xOf(edge >> 1));
      top = Math.min(top, yOf(edge >> 1));
      bottom = Math.max(bottom, yOf(edge >> 1));
    }
    const width = right - left + 1;
    const set = new EdgeSet(left, top, width, new Uint8Array(2 * width * (bottom - top + 1)));
    for (const edge of edges) set.marks[set.indexOf(edge)] = 1;
    return set;
  }

  has(edge: Edge): boolean {
    const index = this.indexOf(edge);
    return index >= 0 && index < this.marks.length && this.marks[index] === 1;
  }

  private indexOf(edge: Edge): number {
    const x = xOf(edge >> 1) - this.left;
    return x < 0 || x >= this.width ? -1 : 2 * ((yOf(edge >> 1) - this.top) * this.width + x) + (edge & 1);
  }
}
