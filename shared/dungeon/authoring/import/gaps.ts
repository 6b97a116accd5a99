import { type Cell, cellAt, shift, xOf, yOf } from '../../../grid/cell.ts';
import { type Edge, edgeBetween, northEdge, westEdge } from '../../../grid/edge.ts';
import { edgesAlong } from './lines.ts';
import type { Plan } from './plan.ts';

/** A crossing of grid lines, named after the square to its south-east. */
type Corner = Cell;

/** In squares. */
const WIDEST_GAP = 10;
const MOST_ENDS_TRIED = 3;

const SPAN = Array.from({ length: 2 * WIDEST_GAP + 1 }, (_, index) => index - WIDEST_GAP);
const NEAREST_FIRST = SPAN.flatMap((dy) => SPAN.map((dx) => ({ dx, dy, length: Math.hypot(dx, dy) })))
  .filter(({ length }) => length > 0 && length <= WIDEST_GAP)
  .sort((a, b) => a.length - b.length);

/** The four edges that meet at a corner, each with the way that it leads. */
export const armsOf = (corner: Corner): { edge: Edge; dx: number; dy: number }[] => [
  { edge: northEdge(corner), dx: 1, dy: 0 },
  { edge: westEdge(corner), dx: 0, dy: 1 },
  { edge: northEdge(shift(corner, -1, 0)), dx: -1, dy: 0 },
  { edge: westEdge(shift(corner, 0, -1)), dx: 0, dy: -1 },
];

const wallsAt = (plan: Plan, corner: Corner): ReturnType<typeof armsOf> =>
  armsOf(corner).filter(({ edge }) => plan.walls.has(edge) || plan.doors.has(edge));

function between(plan: Plan, from: Corner, to: Corner): Edge[] {
  const line = [from, to].map((corner) => ({ x: xOf(corner), y: yOf(corner) }));
  return edgesAlong(plan, line).filter((edge) => !plan.walls.has(edge) && !plan.doors.has(edge));
}

function toNearestEnd(plan: Plan, end: Corner, ends: ReadonlySet<Corner>): Edge[] {
  let tried = 0;
  for (const { dx, dy } of NEAREST_FIRST) {
    const other = shift(end, dx, dy);
    if (!ends.has(other)) continue;
    // Nothing lies between the two ends of one short wall.
    const edges = between(plan, end, other);
    if (edges.length > 0 || ++tried === MOST_ENDS_TRIED) return edges;
  }
  return [];
}

function toWallAhead(plan: Plan, end: Corner): Edge[] {
  const [behind] = wallsAt(plan, end);
  for (let steps = 1; behind && steps <= WIDEST_GAP; steps++) {
    const ahead = shift(end, -behind.dx * steps, -behind.dy * steps);
    if (wallsAt(plan, ahead).length > 0) return between(plan, end, ahead);
  }
  return [];
}

/** One step on open floor, but not across a gap: from where a wall stops short to another such end, or to the wall ahead. */
export function stepsWithGapsClosed(plan: Plan): (cell: Cell) => Cell[] {
  const ends = new Set<Corner>();
  for (let y = 0; y <= plan.height; y++) {
    for (let x = 0; x <= plan.width; x++) {
      if (wallsAt(plan, cellAt(x, y)).length === 1) ends.add(cellAt(x, y));
    }
  }
  const gaps = new Set(
    [...ends].flatMap((end) => [...toNearestEnd(plan, end, ends), ...toWallAhead(plan, end)]),
  );
  return (cell) => plan.openStepsFrom(cell).filter((next) => !gaps.has(edgeBetween(cell, next)));
}
