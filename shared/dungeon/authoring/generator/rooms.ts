import { type Cell, cellAt, neighbours, xOf, yOf } from '../../../grid/cell.ts';
import { footprint, placeAt } from '../../../grid/footprint.ts';
import { isScattered } from '../../model/terrain.ts';
import type { Chance } from './chance.ts';
import type { Scenery } from './places.ts';
import type { Sketch } from './sketch.ts';

/** The first and last column, or row. */
export type Span = readonly [number, number];

/** A rectangle with its corners cut off, or notched into a cross. */
export function shapeRoom([left, right]: Span, [top, bottom]: Span, chance: Chance): Cell[] {
  const size = [right - left + 1, bottom - top + 1] as const;
  const cut = chance.between(0, Math.min(2, Math.floor((Math.min(...size) - 3) / 2)));
  const isNotched = chance.oneIn(3);
  return footprint(size, placeAt(cellAt(left, top))).filter((cell) => {
    const dx = Math.min(xOf(cell) - left, right - xOf(cell));
    const dy = Math.min(yOf(cell) - top, bottom - yOf(cell));
    return (isNotched ? Math.max(dx, dy) : dx + dy) >= cut;
  });
}

/** Terrain keeps off the walls, so there is always a way round it. */
export function furnish(sketch: Sketch, cells: readonly Cell[], scenery: Scenery, chance: Chance): void {
  const own = new Set(cells);
  const inner = new Set(cells.filter((cell) => neighbours(cell).every((beside) => own.has(beside))));
  if (scenery.terrain.length > 0 && inner.size >= 6) {
    const terrain = chance.pick(scenery.terrain);
    const corner = chance.pick([...inner]);
    const isPillar = (cell: Cell): boolean =>
      (xOf(cell) - xOf(corner)) % 3 === 0 && (yOf(cell) - yOf(corner)) % 3 === 0;
    const patch = isScattered(terrain)
      ? cells.filter(isPillar)
      : footprint([chance.between(2, 3), 2], placeAt(corner));
    for (const cell of patch.filter((each) => inner.has(each))) sketch.terrain.set(cell, terrain);
  }
  const alongWalls = chance.shuffled(cells.filter((cell) => !inner.has(cell)));
  for (const cell of alongWalls.slice(0, Math.ceil(alongWalls.length / 5))) {
    sketch.decor.set(cell, chance.pick(scenery.decor));
  }
}
