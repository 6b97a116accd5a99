import { z } from 'zod';

// The shape of Tiled's JSON. Its XML is turned into the same, where every number arrives as text.

const number = z.coerce.number();
const whole = z.coerce.number().pipe(z.int());
const size = whole.pipe(z.int().min(0));
const text = z.string().default('');
const spots = z.array(z.object({ x: number, y: number })).optional();

/** Before 1.2 these were an object, which nothing here needs. */
const properties = z.array(z.object({ name: text, value: z.unknown() })).catch([]);

/** Version 1.9 alone says `class` for `type`. */
const named = { name: text, type: text, class: text, properties };

const objectSchema = z.object({
  ...named,
  x: number.default(0),
  y: number.default(0),
  width: number.default(0),
  height: number.default(0),
  rotation: number.default(0),
  gid: size.optional(),
  ellipse: z.boolean().default(false),
  polygon: spots,
  polyline: spots,
});
export type TiledObject = z.infer<typeof objectSchema>;

/** Text or a list, which is checked as it is decoded, since it can be very long. */
const data = z.unknown().optional();

const layerFields = z.object({
  ...named,
  width: size.default(0),
  height: size.default(0),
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
  tilesets: z
    .array(z.object({ firstgid: size, tiles: z.array(z.object({ id: size, ...named })).catch([]) }))
    .default([]),
  layers: z.array(layerSchema),
});
export type TiledMap = z.infer<typeof tiledSchema>;
