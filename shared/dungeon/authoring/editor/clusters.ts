import { type Cell, ORTHOGONALS, shift } from '../../../grid/cell.ts';

/** The groups of cells that touch by a side. */
export function clustersOf(cells: readonly Cell[]): Cell[][] {
  const left = new Set(cells);
  const clusters: Cell[][] = [];
  for (const first of left) {
    const cluster = [first];
    left.delete(first);
    for (const cell of cluster)
      cluster.push(...ORTHOGONALS.map((step) => shift(cell, ...step)).filter((next) => left.delete(next)));
    clusters.push(cluster);
  }
  return clusters;
}
