import { type Cell, cellAt, ORTHOGONALS, shift, xOf, yOf } from '../../../grid/cell.ts';
import type { Chance } from './chance.ts';

/** Two sectors side by side: the western or northern one, then the other. */
export type Link = readonly [Cell, Cell];

/** A map at the scale of rooms or zones, one sector to a cell. */
export interface Plan {
  start: Cell;
  sectors: Cell[];
  /** They join every sector to the start by one way. */
  tree: Link[];
  /** The other pairs of neighbours, shuffled. Each would close a loop. */
  spare: Link[];
}

export const linkOf = (a: Cell, b: Cell): Link => (a < b ? [a, b] : [b, a]);

/** Grows from a corner, mostly from the newest sector so that the ways wind, and leaves some of a large square out. */
export function drawPlan(side: number, chance: Chance): Plan {
  const start = cellAt(chance.pick([0, side - 1]), chance.pick([0, side - 1]));
  const wanted = side > 3 ? Math.ceil(side * side * 0.85) : side * side;
  const isInside = (sector: Cell): boolean => [xOf(sector), yOf(sector)].every((at) => at >= 0 && at < side);
  const parents = new Map<Cell, Cell>([[start, start]]);
  const growing = [start];
  const tree: Link[] = [];
  while (parents.size < wanted) {
    const index = chance.oneIn(3) ? chance.between(0, growing.length - 1) : growing.length - 1;
    const from = growing[index] ?? start;
    const free = ORTHOGONALS.map(([dx, dy]) => shift(from, dx, dy)).filter(
      (to) => isInside(to) && !parents.has(to),
    );
    if (free.length === 0) {
      growing.splice(index, 1);
      continue;
    }
    const to = chance.pick(free);
    parents.set(to, from);
    growing.push(to);
    tree.push(linkOf(from, to));
  }

  const sectors = [...parents.keys()];
  const pairs = sectors.flatMap((sector) => [
    linkOf(sector, shift(sector, 1, 0)),
    linkOf(sector, shift(sector, 0, 1)),
  ]);
  const spare = pairs.filter(([a, b]) => parents.has(b) && parents.get(a) !== b && parents.get(b) !== a);
  return { start, sectors, tree, spare: chance.shuffled(spare) };
}

export function countLinks(links: readonly Link[]): Map<Cell, number> {
  const counts = new Map<Cell, number>();
  for (const sector of links.flat()) counts.set(sector, (counts.get(sector) ?? 0) + 1);
  return counts;
}
