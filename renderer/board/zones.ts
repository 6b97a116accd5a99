import { ZONE_SIDE } from '../../shared/dungeon/model/scenario/vocabulary.ts';
import type { MapView } from '../../shared/dungeon/view/schema.ts';
import { type Cell, cellAt, ORTHOGONALS, shift } from '../../shared/grid/cell.ts';
import { boxOfCells, cellsIn } from './geometry.ts';

/**
 * Outdoors, the cells of each zone that is left to explore (V8.6). A view gives only the fog along its border,
 * so a zone is taken to be the square next to an explored one, unless known ground lies there.
 */
export function foggedZones({ tiles, fog }: Pick<MapView, 'tiles' | 'fog'>): Cell[][] {
  const floor = new Set(tiles.flatMap(({ cells }) => cells));
  const fogged = new Set(fog);
  const zones = new Map<Cell, Cell[]>();
  for (const { cells } of tiles) {
    const box = boxOfCells(cells);
    for (const [dx, dy] of ORTHOGONALS) {
      const [x, y] = [box.x + dx * ZONE_SIDE, box.y + dy * ZONE_SIDE];
      const zone = [...cellsIn({ x, y, width: ZONE_SIDE, height: ZONE_SIDE })];
      const isNextDoor = zone.some((cell) => fogged.has(cell) && cells.includes(shift(cell, -dx, -dy)));
      if (isNextDoor && !zone.some((cell) => floor.has(cell))) zones.set(cellAt(x, y), zone);
    }
  }
  return [...zones.values()];
}
