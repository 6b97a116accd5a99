import { shift } from '../../../grid/cell.ts';
import { type Edge, endsOf, isHorizontal, northEdge, westEdge } from '../../../grid/edge.ts';
import type { Point } from '../../model/scenario/vocabulary.ts';

const edgeAfter = (edge: Edge): Edge =>
  isHorizontal(edge) ? northEdge(shift(edge >> 1, 1, 0)) : westEdge(shift(edge >> 1, 0, 1));

/** Joins edges that follow each other along a grid line, and that `belong` together, into runs. */
export function runsOf(edges: Iterable<Edge>, belong = (_a: Edge, _b: Edge) => true): Edge[][] {
  const left = new Set([...edges].sort((a, b) => a - b));
  const runs: Edge[][] = [];
  for (const first of left) {
    const run: Edge[] = [];
    for (let edge = first; left.has(edge) && belong(first, edge); edge = edgeAfter(edge)) {
      run.push(edge);
      left.delete(edge);
    }
    runs.push(run);
  }
  return runs;
}

export function segmentOf(run: readonly Edge[]): { from: Point; to: Point } {
  const { x1, y1 } = endsOf(run[0] ?? 0);
  const { x2, y2 } = endsOf(run.at(-1) ?? 0);
  return { from: [x1, y1], to: [x2, y2] };
}
