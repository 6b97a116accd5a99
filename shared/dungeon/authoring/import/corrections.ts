import { z } from 'zod';
import { cellSchema } from '../../../grid/footprint.ts';
import { DOOR_KINDS } from '../../model/scenario/vocabulary.ts';

export const MAP_FORMATS = ['uvtt', 'foundry', 'tiled', 'watabou', 'donjon', 'donjonTsv', 'picture'] as const;
export type MapFormat = (typeof MAP_FORMATS)[number];

export const TERRAIN_ROLES = ['water', 'rubble', 'pit', 'lava', 'mud', 'ice', 'tree'] as const;
/** What a Tiled layer, or one of its tiles, can stand for. */
export const ROLES = ['ignore', 'floor', 'wall', ...DOOR_KINDS, 'start', ...TERRAIN_ROLES] as const;
export type Role = (typeof ROLES)[number];

export const BORDERS = ['open', 'wall', ...DOOR_KINDS] as const;
export type Border = (typeof BORDERS)[number];

export const MIN_CELL_PIXELS = 4;
export const MAX_CELL_PIXELS = 2048;

/** `origin` is the pixel at the top left corner of the first square. */
export const gridSchema = z.strictObject({
  cellPixels: z.number().min(MIN_CELL_PIXELS).max(MAX_CELL_PIXELS),
  origin: z.tuple([z.number(), z.number()]),
});
export type Grid = z.infer<typeof gridSchema>;

/** What the author has said about a map. Whatever is null or left out is guessed. */
export const correctionsSchema = z.strictObject({
  title: z.string().max(200).nullable(),
  /** A plain picture's. */
  grid: gridSchema.nullable(),
  /** Tiled's, by the key of each part. */
  roles: z.record(z.string(), z.enum(ROLES)),
  /** Universal VTT's and Foundry's: whether the ground outside the walls is played on. */
  outside: z.boolean().nullable(),
  /** Universal VTT's: whether the portals that are not closed are windows, and not open doors. */
  windows: z.boolean(),
  /** Painted cells and edges, the latest last. */
  floor: z.array(z.tuple([cellSchema, z.boolean()])),
  borders: z.array(z.tuple([z.int(), z.enum(BORDERS)])),
  start: cellSchema.nullable(),
  /** Parts that cannot be walked to get stairs, and are not left out. */
  stairs: z.boolean().nullable(),
  /** Each square becomes four, which makes a corridor wide enough to pass in. */
  double: z.boolean(),
  stock: z.strictObject({ seed: z.int().min(0), level: z.int().min(1).max(6) }).nullable(),
});
export type Corrections = z.infer<typeof correctionsSchema>;

export const NO_CORRECTIONS: Corrections = {
  title: null,
  grid: null,
  roles: {},
  outside: null,
  windows: false,
  floor: [],
  borders: [],
  start: null,
  stairs: null,
  double: false,
  stock: null,
};

/** A layer, or with `tile` one tile of the tileset, and what it is taken for. */
export const partSchema = z.strictObject({
  key: z.string(),
  name: z.string(),
  tile: z.int().nullable(),
  count: z.int(),
  role: z.enum(ROLES),
});
export type Part = z.infer<typeof partSchema>;
