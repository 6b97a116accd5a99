import { type Cell, DIRECTIONS } from './cell.ts';
import { type Obstacles, SOLID } from './obstacles.ts';

/** A* between two cells of one map, where a step in any of the eight directions counts 1. */
export class Pathfinder {
  private readonly offsets: Int32Array;
  /** For each cell, the steps to it plus 1, or 0 if the search under way has not reached it. */
  private readonly reached: Int32Array;

  constructor(private readonly map: Obstacles) {
    this.offsets = Int32Array.from(DIRECTIONS, ([dx, dy]) => dx + dy * map.stride);
    this.reached = new Int32Array(map.flags.length);
  }

  /** The cells stepped on along a shortest path, or null if there is none within the limit. The start may be solid. */
  pathBetween(from: Cell, to: Cell, limit = Infinity): Cell[] | null {
    const { map, reached } = this;
    if (from === to) return [];
    if (!map.has(from) || !map.has(to)) return null;
    const goal = map.indexOf(to);
    const touched: number[] = [];
    const path = this.search(map.indexOf(from), goal, limit, touched) ? this.retrace(goal) : null;
    for (const index of touched) reached[index] = 0;
    return path;
  }

  /** A step adds 0, 1 or 2 to the estimate of the whole path, so three stacks take the place of a heap. */
  private search(start: number, goal: number, limit: number, touched: number[]): boolean {
    const { offsets, reached } = this;
    const { flags, stride } = this.map;
    const goalX = goal % stride;
    const goalY = (goal / stride) | 0;
    const stepsLeft = (index: number): number => {
      const y = (index / stride) | 0;
      return Math.max(Math.abs(index - y * stride - goalX), Math.abs(y - goalY));
    };

    const stacks: [number[], number[], number[]] = [[start], [], []];
    reached[start] = 1;
    touched.push(start);
    for (let estimate = stepsLeft(start); estimate <= limit; estimate++) {
      const [best] = stacks;
      for (let index = best.pop(); index !== undefined; index = best.pop()) {
        if (index === goal) return true;
        const steps = reached[index] as number;
        // A shorter way to it was found after it was stacked.
        if (steps - 1 + stepsLeft(index) < estimate) continue;
        const closed = flags[index] as number;
        for (let direction = 0; direction < offsets.length; direction++) {
          if (closed & (1 << direction)) continue;
          const next = index + (offsets[direction] as number);
          const known = reached[next] as number;
          if ((known !== 0 && known <= steps + 1) || (flags[next] as number) & SOLID) continue;
          if (known === 0) touched.push(next);
          reached[next] = steps + 1;
          stacks[steps + stepsLeft(next) - estimate]?.push(next);
        }
      }
      stacks.push(best);
      stacks.shift();
      if (stacks[0].length + stacks[1].length === 0) break;
    }
    return false;
  }

  private retrace(goal: number): Cell[] {
    const { map, offsets, reached } = this;
    const path: Cell[] = [];
    let index = goal;
    for (let steps = (reached[goal] as number) - 1; steps > 0; steps--) {
      path.push(map.cellOf(index));
      const closed = map.flags[index] as number;
      let back = 0;
      while (closed & (1 << back) || reached[index + (offsets[back] as number)] !== steps) back++;
      index += offsets[back] as number;
    }
    return path.reverse();
  }
}
