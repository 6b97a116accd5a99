import { replaceEqualDeep } from '@tanstack/query-core';
import type { MapView } from '../../shared/dungeon/view/schema.ts';
import type { Cell } from '../../shared/grid/cell.ts';
import type { Edge } from '../../shared/grid/edge.ts';
import { type Box, boxOfCells, cellsIn, grow } from './geometry.ts';
import { foggedZones } from './zones.ts';

export type Part<Name extends Exclude<keyof MapView, 'start' | 'searched'>> = NonNullable<
  MapView[Name]
>[number];

const byCell = <Thing extends { cell: Cell }>(things: Thing[]): Map<Cell, Thing[]> => {
  const groups = new Map<Cell, Thing[]>();
  for (const thing of things) groups.set(thing.cell, [...(groups.get(thing.cell) ?? []), thing]);
  return groups;
};

/** A view's map, arranged for looking things up by place. */
export class MapIndex {
  readonly tiles = new Map<Cell, Part<'tiles'>>();
  readonly doors = new Map<Edge, Part<'doors'>>();
  readonly walls: Set<Edge>;
  readonly foggedZones: Cell[][];
  readonly terrain: Map<Cell, Part<'terrain'>[]>;
  readonly stairs: Map<Cell, Part<'stairs'>[]>;
  readonly decor: Map<Cell, Part<'decor'>[]>;
  readonly treasure: Map<Cell, Part<'treasure'>[]>;
  readonly bounds: Box;

  constructor(
    readonly map: MapView,
    readonly isOutdoors: boolean,
  ) {
    for (const tile of map.tiles) {
      for (const cell of tile.cells) this.tiles.set(cell, tile);
    }
    for (const door of map.doors) {
      for (const edge of door.edges) this.doors.set(edge, door);
    }
    this.walls = new Set(map.walls);
    this.foggedZones = isOutdoors ? foggedZones(map) : [];
    this.terrain = byCell(map.terrain);
    this.stairs = byCell(map.stairs);
    this.decor = byCell(map.decor);
    this.treasure = byCell(map.treasure);
    const underTokens = this.foggedZones.flatMap((zone) => [...cellsIn(grow(boxOfCells(zone), -2))]);
    this.bounds = boxOfCells([...this.tiles.keys(), ...map.fog, ...underTokens]);
  }

  /** Keeping the index of an unchanged map lets the layers skip their work. */
  updatedTo(map: MapView): MapIndex {
    return replaceEqualDeep(this.map, map) === this.map ? this : new MapIndex(map, this.isOutdoors);
  }

  /** A number that both ends of a staircase share, or null while the other end is unexplored. */
  stairsLink({ cell, to }: Part<'stairs'>): number | null {
    if (to === null) return null;
    const upperEnds = this.map.stairs.filter((end) => end.to !== null && end.cell < end.to);
    return upperEnds.filter((end) => end.cell < Math.min(cell, to)).length;
  }
}
