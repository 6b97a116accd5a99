import { z } from 'zod';
import { named, number, objectSchema, size, text, whole } from './object-schema.ts';
import { tilesetSchema } from './tileset-schema.ts';

// The shape of Tiled's JSON. Its XML is turned into the same, where every number arrives as text.

/** Text or a list, which is checked as it is decoded, since it can be very long. */
const data = z.unknown().optional();

const layerFields = z.object({
  ...named,
  width: size.default(0),
  height: size.default(0),
  visible: z
    .unknown()
    .optional()
    .transform((value) => ![false, 0, '0'].includes(value as boolean)),
  offsetx: number.default(0),
  offsety: number.default(0),
  encoding: text,
  compression: text,
  data,
  chunks: z.array(z.object({ x: whole, y: whole, width: size, height: size, data })).optional(),
  objects: z.array(objectSchema).default([]),
});
export type TiledLayer = z.infer<typeof layerFields> & { layers: TiledLayer[] };

const layerSchema: z.ZodType<TiledLayer> = layerFields.extend({
  layers: z.lazy(() => z.array(layerSchema)).default([]),
});

export const tiledSchema = z.object({
  orientation: z.string().default('orthogonal'),
  infinite: z
    .unknown()
    .optional()
    .transform((value) => value === true || value === '1'),
  tilewidth: size.pipe(z.int().min(1)),
  tileheight: size.pipe(z.int().min(1)),
  tilesets: z.array(tilesetSchema).default([]),
  layers: z.array(layerSchema),
});
export type TiledMap = z.infer<typeof tiledSchema>;
