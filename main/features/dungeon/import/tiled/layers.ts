import { importCause } from '../../../../../shared/dungeon/authoring/import/causes.ts';
import { type Box, boxRound } from '../../../../../shared/dungeon/authoring/import/flood.ts';
import type { Spot } from '../../../../../shared/dungeon/authoring/import/lines.ts';
import { checkMapSize, MAX_MAP_CELLS } from '../../../../../shared/dungeon/authoring/import/plan.ts';
import { reject } from '../../../../../shared/files/bad-file.ts';
import { excerpt } from '../../../../../shared/files/problem.ts';
import { decodeTiles, withoutFlags } from './decode.ts';
import { wordsOf } from './names.ts';
import type { TiledLayer, TiledMap } from './schema.ts';
import { type Shape, shapeOf } from './shapes.ts';

export interface PlacedTile extends Spot {
  id: number;
  /** The top four bits of its id in the file. */
  flips: number;
}

/** A tile layer or an object layer, out of its groups. */
export interface Layer {
  name: string;
  /** Whatever may say what it stands for: its own name and class first, then its groups'. */
  words: string[];
  /** False if it, or a group that holds it, is hidden. */
  visible: boolean;
  chunks: number;
  tiles: PlacedTile[];
  shapes: Shape[];
}

export const boxOfTiles = (tiles: readonly Spot[]): Box =>
  boxRound(tiles.map(({ x, y }) => ({ x, y, width: 1, height: 1 })));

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
    for (const [at, flagged] of decodeTiles(chunk.data, layer, width * height).entries()) {
      const id = withoutFlags(flagged);
      if (id === 0) continue;
      tiles.push({ x: left + (at % width), y: top + Math.floor(at / width), id, flips: flagged >>> 28 });
    }
    return tiles;
  }

  function flatten(layer: TiledLayer, groupWords: string[], groupOffset: Spot, isShown: boolean): Layer[] {
    const visible = isShown && layer.visible;
    const words = [wordsOf({ ...layer, type: '' }), ...groupWords];
    const offset = { x: groupOffset.x + layer.offsetx, y: groupOffset.y + layer.offsety };
    if (layer.type === 'group')
      return layer.layers.flatMap((inner) => flatten(inner, words, offset, visible));
    const chunks = chunksOf(layer, map.infinite);
    const tiles = chunks.flatMap((chunk) => tilesIn(chunk, layer, offset));
    const shapes = layer.objects.map((object) => shapeOf(object, offset, map));
    if (tiles.length + shapes.length === 0) return [];
    return [{ name: excerpt(layer.name), words, visible, chunks: chunks.length, tiles, shapes }];
  }

  return map.layers.flatMap((layer) => flatten(layer, [], { x: 0, y: 0 }, true));
}
