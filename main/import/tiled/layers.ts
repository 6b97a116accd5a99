import { reject } from '../../../shared/bundle/bad-file.ts';
import { excerpt } from '../../../shared/files/problem.ts';
import { importCause } from '../../../shared/import/causes.ts';
import type { Spot } from '../../../shared/import/lines.ts';
import { checkMapSize, MAX_MAP_CELLS } from '../../../shared/import/plan.ts';
import { decodeTiles, withoutFlags } from './decode.ts';
import type { TiledLayer, TiledMap, TiledObject } from './schema.ts';

export interface PlacedTile extends Spot {
  id: number;
}

/** An object, in squares. A point has one spot, and a line is not closed. */
export interface Shape {
  words: string;
  tile: number | undefined;
  spots: Spot[];
  closed: boolean;
}

/** A tile layer or an object layer, out of its groups. */
export interface Layer {
  name: string;
  /** Whatever may say what it stands for: its own name and class first, then its groups'. */
  words: string[];
  chunks: number;
  tiles: PlacedTile[];
  shapes: Shape[];
}

const ELLIPSE_POINTS = 32;

export function wordsOf(entry: Pick<TiledObject, 'name' | 'type' | 'class' | 'properties'>): string {
  const flags = entry.properties.filter(({ value }) => value === true || value === 'true');
  return [entry.name, entry.type, entry.class, ...flags.map(({ name }) => name)].join(' ');
}

/** In pixels from the object's own position, which for a tile object is its bottom left corner. */
function outlineOf({ polygon, polyline, ellipse, gid, width, height }: TiledObject): Spot[] {
  const given = polygon ?? polyline;
  if (given) return given;
  if (width === 0 && height === 0) return [{ x: 0, y: 0 }];
  if (ellipse) {
    const angles = Array.from({ length: ELLIPSE_POINTS }, (_, step) => (step * 2 * Math.PI) / ELLIPSE_POINTS);
    return angles.map((angle) => ({
      x: (width * (1 + Math.cos(angle))) / 2,
      y: (height * (1 + Math.sin(angle))) / 2,
    }));
  }
  const top = gid === undefined ? 0 : -height;
  return [
    { x: 0, y: top },
    { x: width, y: top },
    { x: width, y: top + height },
    { x: 0, y: top + height },
  ];
}

function shapeOf(object: TiledObject, offset: Spot, map: TiledMap): Shape {
  const angle = (object.rotation * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const spots = outlineOf(object).map(({ x, y }) => ({
    x: (offset.x + object.x + x * cos - y * sin) / map.tilewidth,
    y: (offset.y + object.y + x * sin + y * cos) / map.tileheight,
  }));
  return {
    words: wordsOf(object),
    tile: object.gid && withoutFlags(object.gid),
    spots,
    closed: !object.polyline,
  };
}

type Chunk = NonNullable<TiledLayer['chunks']>[number];

function chunksOf({ type, chunks, width, height, data }: TiledLayer, isInfinite: boolean): Chunk[] {
  if (type !== 'tilelayer') return [];
  // An infinite map's empty layer has no chunks, and its size means nothing.
  return chunks ?? (isInfinite && !data ? [] : [{ x: 0, y: 0, width, height, data }]);
}

/** Every layer that can hold something, from the bottom up. Coordinates may be negative. */
export function layersOf(map: TiledMap): Layer[] {
  let cells = 0;

  function tilesIn(chunk: Chunk, layer: TiledLayer, offset: Spot): PlacedTile[] {
    const { width, height } = chunk;
    checkMapSize(width, height);
    cells += width * height;
    if (cells > MAX_MAP_CELLS) reject(importCause('tooMany', { what: 'cells', limit: MAX_MAP_CELLS }));
    const left = chunk.x + Math.round(offset.x / map.tilewidth);
    const top = chunk.y + Math.round(offset.y / map.tileheight);
    const tiles: PlacedTile[] = [];
    for (const [at, id] of decodeTiles(chunk.data, layer, width * height).entries()) {
      if (id !== 0) tiles.push({ x: left + (at % width), y: top + Math.floor(at / width), id });
    }
    return tiles;
  }

  function flatten(layer: TiledLayer, groupWords: string[], groupOffset: Spot): Layer[] {
    const words = [wordsOf({ ...layer, type: '' }), ...groupWords];
    const offset = { x: groupOffset.x + layer.offsetx, y: groupOffset.y + layer.offsety };
    if (layer.type === 'group') return layer.layers.flatMap((inner) => flatten(inner, words, offset));
    const chunks = chunksOf(layer, map.infinite);
    const tiles = chunks.flatMap((chunk) => tilesIn(chunk, layer, offset));
    const shapes = layer.objects.map((object) => shapeOf(object, offset, map));
    if (tiles.length + shapes.length === 0) return [];
    return [{ name: excerpt(layer.name), words, chunks: chunks.length, tiles, shapes }];
  }

  return map.layers.flatMap((layer) => flatten(layer, [], { x: 0, y: 0 }));
}
