import { type Cell, cellAt } from '../../../grid/cell.ts';
import { type Edge, northEdge, westEdge } from '../../../grid/edge.ts';
import type { Plan, PlannedDoor } from './plan.ts';

/** In squares, from the map's top left corner. */
export interface Spot {
  x: number;
  y: number;
}

/** A map's walls and doors as they were drawn, before they are laid on the grid. */
export interface WallLines {
  walls: Spot[][];
  doors: { ends: [Spot, Spot]; door: PlannedDoor }[];
}

/** Just off the middle of a square, so that a line through the middle falls to one side, always the same. */
const CENTRE: Spot = { x: 0.5013, y: 0.5029 };

/** Each row (or column) whose line of centres the segment crosses, and the first square past the crossing. */
function* crossings(from: Spot, to: Spot, axis: 'x' | 'y', count: number): Generator<[number, number]> {
  const other = axis === 'x' ? 'y' : 'x';
  const first = Math.max(0, Math.ceil(Math.min(from[axis], to[axis]) - CENTRE[axis]));
  const end = Math.min(count, Math.ceil(Math.max(from[axis], to[axis]) - CENTRE[axis]));
  for (let line = first; line < end; line++) {
    const share = (line + CENTRE[axis] - from[axis]) / (to[axis] - from[axis]);
    yield [line, Math.ceil(from[other] + share * (to[other] - from[other]) - CENTRE[other])];
  }
}

/**
 * The edges that a line of any slope stands for: those between two squares whose centres it parts.
 * A closed line so gives a closed wall. Whatever lies off the map is dropped.
 */
function edgesAcross({ width, height }: Plan, from: Spot, to: Spot): Edge[] {
  const edges: Edge[] = [];
  for (const [y, x] of crossings(from, to, 'y', height)) {
    if (x >= 0 && x <= width) edges.push(westEdge(cellAt(x, y)));
  }
  for (const [x, y] of crossings(from, to, 'x', width)) {
    if (y >= 0 && y <= height) edges.push(northEdge(cellAt(x, y)));
  }
  return edges;
}

export function edgesAlong(plan: Plan, line: readonly Spot[]): Edge[] {
  return line.slice(1).flatMap((to, index) => edgesAcross(plan, line[index] ?? to, to));
}

/** A door narrower than a square can fall between two lines of centres, so it is stretched to meet one. */
export function doorEdges(plan: Plan, from: Spot, to: Spot): Edge[] {
  const edges = edgesAcross(plan, from, to);
  const span = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  if (edges.length > 0 || span === 0 || span >= 1) return edges;
  const along = (share: number): Spot => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
  });
  return edgesAcross(plan, along(0.5 - 0.5 / span), along(0.5 + 0.5 / span));
}

/** The squares whose centres lie inside a closed line. */
export function cellsInside(plan: Plan, outline: readonly Spot[]): Cell[] {
  const turnsByRow = new Map<number, number[]>();
  for (const [index, to] of outline.entries()) {
    for (const [y, x] of crossings(outline.at(index - 1) ?? to, to, 'y', plan.height)) {
      const turns = turnsByRow.get(y) ?? [];
      turns.push(Math.max(0, Math.min(plan.width, x)));
      turnsByRow.set(y, turns);
    }
  }
  const cells: Cell[] = [];
  for (const [y, turns] of turnsByRow) {
    turns.sort((a, b) => a - b);
    for (let pair = 0; pair < turns.length; pair += 2) {
      for (let x = turns[pair] ?? 0; x < (turns[pair + 1] ?? 0); x++) cells.push(cellAt(x, y));
    }
  }
  return cells;
}
