import { z } from 'zod';
import { isRecord } from '../../../../../shared/files/schema-walk.ts';
import { named, number, objectSchema, size, text, whole } from './object-schema.ts';

/** A list in JSON, and text with commas in XML, where a corner with no terrain is left blank. */
const indexes = z.preprocess(
  (value) => (typeof value === 'string' ? value.split(',').map((part) => part.trim() || -1) : value),
  z.array(whole),
);

/** Before 1.5, XML packs the eight colours into one number, with the first in its lowest four bits. */
function unpackedWangId(value: unknown): unknown {
  if (typeof value !== 'string' || value.includes(',')) return value;
  return Array.from({ length: 8 }, (_, place) => (Number(value) >>> (4 * place)) & 0xf);
}

const colours = z.array(z.object(named)).default([]);

/** Before 1.5, corners and edges each have their own list of colours. */
const wangSetSchema = z.object({
  ...named,
  colors: colours,
  cornercolors: colours,
  edgecolors: colours,
  wangtiles: z.array(z.object({ tileid: size, wangid: z.preprocess(unpackedWangId, indexes) })).default([]),
});

const tileSchema = z.object({
  id: size,
  ...named,
  imagewidth: size.optional(),
  imageheight: size.optional(),
  terrain: indexes.catch([]),
  objectgroup: z.object({ objects: z.array(objectSchema).default([]) }).nullish(),
});

/** Before 1.2, JSON keeps the tiles in an object by id, and their properties in another. */
function withListedTiles(tileset: unknown): unknown {
  if (!isRecord(tileset) || Array.isArray(tileset.tiles)) return tileset;
  const tiles = isRecord(tileset.tiles) ? tileset.tiles : {};
  const properties = isRecord(tileset.tileproperties) ? tileset.tileproperties : {};
  const ids = Object.keys({ ...tiles, ...properties });
  return {
    ...tileset,
    tiles: ids.map((id) => ({ ...(tiles[id] as object), id, properties: properties[id] })),
  };
}

export const tilesetSchema = z.preprocess(
  withListedTiles,
  z.object({
    firstgid: size,
    source: text,
    tilewidth: size.optional(),
    tileheight: size.optional(),
    objectalignment: text,
    tileoffset: z.object({ x: number.default(0), y: number.default(0) }).prefault({}),
    tiles: z.array(tileSchema).catch([]),
    terrains: colours.catch([]),
    wangsets: z.array(wangSetSchema).catch([]),
  }),
);
export type Tileset = z.infer<typeof tilesetSchema>;
