import type { Theme } from '../../../shared/dungeon/model/scenario/vocabulary.ts';
import { type Cell, shift } from '../../../shared/grid/cell.ts';
import { cellsBeside, type Edge, northEdge, westEdge } from '../../../shared/grid/edge.ts';
import { type Box, cellsIn, grow } from '../geometry.ts';
import type { MapIndex, Part } from '../map-index.ts';
import type { Backdrop, Backdrops } from './backdrop.ts';
import { type Light, lightsOn } from './lights.ts';
import type { BuiltTheme } from './themes.ts';
import { isWild, type WildTheme } from './wilds.ts';

export interface Wall<Look extends Theme = BuiltTheme> {
  edge: Edge;
  theme: Look;
  /** Whether there is floor to its west or north, then to its east or south. */
  floorBeside: boolean[];
}

/** All that a square of ground is painted from. While this stays the same, so does its picture. */
export interface Patch {
  box: Box;
  floor: { cell: Cell; theme: Theme; hidden: boolean; isPictured: boolean }[];
  backdrops: (Backdrop & { cells: Cell[] })[];
  walls: Wall[];
  brinks: Wall<WildTheme>[];
  zoneBorders: Edge[];
  terrain: Part<'terrain'>[];
  decor: (Part<'decor'> & { corner: number })[];
  stairs: { cell: Cell; link: number | null }[];
  lights: Light[];
}

/** Shadows, shores and rock spill this far from the cell that they belong to. */
const SPILL = 2;

function wallOn(index: MapIndex, edge: Edge): Wall<Theme> {
  const tiles = cellsBeside(edge).map((side) => index.tiles.get(side));
  return { edge, theme: (tiles[1] ?? tiles[0])?.theme ?? 'stone', floorBeside: tiles.map(Boolean) };
}

function wallsOf(index: MapIndex, cells: Cell[]): Wall<Theme>[] {
  const walls: Wall<Theme>[] = [];
  for (const cell of cells) {
    if (index.walls.has(westEdge(cell))) walls.push(wallOn(index, westEdge(cell)));
    if (index.walls.has(northEdge(cell))) walls.push(wallOn(index, northEdge(cell)));
  }
  return walls;
}

/** The corner of a cell that is most walled in, in quarter turns from the top left. */
function snuggestCorner(index: MapIndex, cell: Cell): number {
  const east = index.walls.has(westEdge(shift(cell, 1, 0)));
  const south = index.walls.has(northEdge(shift(cell, 0, 1)));
  if (south) return east ? 2 : 3;
  return east ? 1 : 0;
}

function zoneBordersAt(index: MapIndex, cell: Cell): Edge[] {
  return [westEdge(cell), northEdge(cell)].filter((edge) => {
    const [a, b] = cellsBeside(edge).map((side) => index.tiles.get(side));
    return a !== b && !index.walls.has(edge) && !index.doors.has(edge);
  });
}

function backdropsOver(index: MapIndex, cells: Cell[], backdrops: Backdrops): Patch['backdrops'] {
  return [...backdrops].flatMap(([tileId, backdrop]) => {
    const covered = cells.filter((cell) => index.tiles.get(cell)?.id === tileId);
    return covered.length > 0 ? [{ ...backdrop, cells: covered }] : [];
  });
}

/** Null where there is nothing to paint. */
export function patchOf(index: MapIndex, box: Box, backdrops: Backdrops): Patch | null {
  const cells = [...cellsIn(grow(box, SPILL))];
  if (!cells.some((cell) => index.tiles.has(cell))) return null;
  const walls = wallsOf(index, cells);
  return {
    box,
    floor: cells.flatMap((cell) => {
      const tile = index.tiles.get(cell);
      return tile
        ? [{ cell, theme: tile.theme, hidden: tile.hidden, isPictured: backdrops.has(tile.id) }]
        : [];
    }),
    backdrops: backdropsOver(index, cells, backdrops),
    walls: walls.filter((wall): wall is Wall => !isWild(wall.theme)),
    brinks: walls.filter((wall): wall is Wall<WildTheme> => isWild(wall.theme)),
    zoneBorders: index.isOutdoors ? cells.flatMap((cell) => zoneBordersAt(index, cell)) : [],
    terrain: cells.flatMap((cell) => index.terrain.get(cell) ?? []),
    decor: cells
      .flatMap((cell) => index.decor.get(cell) ?? [])
      .map((decor) => ({ ...decor, corner: snuggestCorner(index, decor.cell) })),
    stairs: cells
      .flatMap((cell) => index.stairs.get(cell) ?? [])
      .map((end) => ({ cell: end.cell, link: index.stairsLink(end) })),
    lights: lightsOn(index, box),
  };
}
