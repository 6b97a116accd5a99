import { best, boundsOf, piecesOf } from '../../../../../shared/dungeon/authoring/import/flood.ts';
import { sidesOf } from '../../../../../shared/dungeon/authoring/import/plan.ts';
import { LEAST_FLOOR } from '../../../../../shared/dungeon/authoring/import/ways.ts';
import { cellAt } from '../../../../../shared/grid/cell.ts';
import { boxOfTiles, type PlacedTile } from './layers.ts';

/** The few tiles that go all round a full layer. They are the rock round a dungeon, or the grass of a field. */
export interface Rim {
  ids: Set<number>;
  isWall: boolean;
}

interface Clues {
  /** Whether a tile inside the rim could be walked on. */
  isOpen(id: number): boolean;
  hasDoors: boolean;
  isCalledFloor: boolean;
}

/** A dungeon stretches over this much of its map, and a pond or a yard does not. */
const LEAST_REACH = 1 / 3;
/** Rooms and corridors leave much of the rectangle round them to the rock. */
const MOST_FILL_OF_A_WARREN = 0.6;

/** Where one full layer draws everything, its rim is wall only if that leaves something like a dungeon. */
export function rimOf(tiles: readonly PlacedTile[], { isOpen, hasDoors, isCalledFloor }: Clues): Rim | null {
  const { x, y, width, height } = boxOfTiles(tiles);
  const depthOf = (tile: PlacedTile): number =>
    Math.min(tile.x - x, tile.y - y, x + width - 1 - tile.x, y + height - 1 - tile.y);
  const rim = tiles.filter((tile) => depthOf(tile) === 0);
  const ids = new Set(rim.map(({ id }) => id));
  const isInner = ({ id }: PlacedTile): boolean => !ids.has(id) && isOpen(id);
  const inner = new Set(tiles.filter(isInner).map((tile) => cellAt(tile.x - x, tile.y - y)));
  if (tiles.length !== width * height || ids.size > rim.length / 3 || inner.size < tiles.length / 10)
    return null;

  const pieces = piecesOf(inner, (cell) => sidesOf(cell).filter((next) => inner.has(next)));
  const rooms = pieces.filter((cells) => cells.length >= LEAST_FLOOR);
  const main = best(rooms, (cells) => cells.length);
  if (!main || rooms.flat().length < inner.size / 2) return { ids, isWall: false };

  const nextToRim = tiles.filter((tile) => depthOf(tile) === 1);
  const isThin = nextToRim.filter(isInner).length >= nextToRim.length / 2;
  const box = boundsOf(main);
  const area = box.width * box.height;
  const isWarren = !isCalledFloor && main.length < MOST_FILL_OF_A_WARREN * area;
  const isDungeon = main.length >= inner.size / 3 && (area >= LEAST_REACH * tiles.length || isWarren);
  return { ids, isWall: hasDoors || isThin || isDungeon };
}
