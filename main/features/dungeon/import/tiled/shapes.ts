import type { Spot } from '../../../../../shared/dungeon/authoring/import/lines.ts';
import { withoutFlags } from './decode.ts';
import { fileNameIn, wordsOf } from './names.ts';
import type { TiledObject } from './object-schema.ts';
import { outlineOf } from './outline.ts';
import type { TiledMap } from './schema.ts';

/** An object, in squares. A point has one spot, and a line is not closed. */
export interface Shape {
  words: string;
  tile: number | undefined;
  spots: Spot[];
  closed: boolean;
  /** The name of the file that holds the rest of it, or nothing. */
  template: string;
  /** What a text object says. */
  text: string | undefined;
}

/** How far across and down its picture a tile object's position lies. */
function anchorOf(alignment = ''): Spot {
  if (['', 'unspecified'].includes(alignment)) return { x: 0, y: 1 };
  const share = (start: string, end: string): number => {
    if (alignment.includes(start)) return 0;
    return alignment.includes(end) ? 1 : 0.5;
  };
  return { x: share('left', 'right'), y: share('top', 'bottom') };
}

/** Older files give a tile object no size, and it then has its tile's. */
function tileOutline(object: TiledObject, tile: number, map: TiledMap): Spot[] {
  const tileset = map.tilesets.findLast(({ firstgid }) => firstgid <= tile);
  const width = object.width || tileset?.tilewidth || map.tilewidth;
  const height = object.height || tileset?.tileheight || map.tileheight;
  const anchor = anchorOf(tileset?.objectalignment);
  const { x, y } = tileset?.tileoffset ?? { x: 0, y: 0 };
  return outlineOf({ ...object, width, height }, { x: x - anchor.x * width, y: y - anchor.y * height });
}

/** A template's size is in its own file. Most are of one tile, and those are set down on a corner of the grid. */
function isLikelyTile(
  { template, x, y, width, height, polygon, polyline }: TiledObject,
  map: TiledMap,
): boolean {
  const hasShape = width + height > 0 || (polygon ?? polyline) !== undefined;
  return template !== '' && !hasShape && x % map.tilewidth === 0 && y % map.tileheight === 0;
}

export function shapeOf(object: TiledObject, offset: Spot, map: TiledMap): Shape {
  const tile = object.gid ? withoutFlags(object.gid) : undefined;
  const drawnAs = tile ?? (isLikelyTile(object, map) ? 1 : undefined);
  const outline = drawnAs === undefined ? outlineOf(object) : tileOutline(object, drawnAs, map);
  return {
    words: wordsOf(object),
    tile,
    spots: outline.map(({ x, y }) => ({
      x: (offset.x + x) / map.tilewidth,
      y: (offset.y + y) / map.tileheight,
    })),
    closed: !object.polyline,
    template: fileNameIn(object.template),
    text: object.text?.text,
  };
}
