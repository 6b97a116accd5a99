import { z } from 'zod';
import { scenarioSchema } from './scenario/schema.ts';
import { MAX_SIDE, pointSchema } from './scenario/vocabulary.ts';

/** The lists of a scenario that the referee may change in the middle of a game. */
export const EDITED_LISTS = [
  'walls',
  'doors',
  'stairs',
  'treasure',
  'traps',
  'boulders',
  'ramps',
  'levers',
  'escorts',
  'objects',
  'decor',
  'monsters',
] as const;
export type EditedList = (typeof EDITED_LISTS)[number];

const { shape } = scenarioSchema;

const swap = <List extends z.ZodType>(list: { unwrap(): List }) =>
  z.strictObject({ removed: list.unwrap(), added: list.unwrap() }).optional();

/** Spaces of `floor` or `terrain`, each with its new character, or null to blank it. */
const strokes = z
  .array(
    z.strictObject({
      at: pointSchema,
      mark: z
        .string()
        .regex(/^[^. ]$/u)
        .nullable(),
    }),
  )
  .max(MAX_SIDE * MAX_SIDE);
export type Strokes = z.infer<typeof strokes>;

/** What one use of an editor's tool changes in the dungeon as it stands. */
export const mapEditSchema = z.strictObject({
  /** Where the first start space lies among the points of this edit. */
  origin: pointSchema,
  floor: strokes.optional(),
  terrain: strokes.optional(),
  /** These three hold what is new or changed. */
  tiles: shape.tiles.optional(),
  bosses: shape.bosses.unwrap().optional(),
  keys: shape.keys.unwrap().optional(),
  walls: swap(shape.walls),
  doors: swap(shape.doors),
  stairs: swap(shape.stairs),
  treasure: swap(shape.treasure),
  traps: swap(shape.traps),
  boulders: swap(shape.boulders),
  ramps: swap(shape.ramps),
  levers: swap(shape.levers),
  escorts: swap(shape.escorts),
  objects: swap(shape.objects),
  decor: swap(shape.decor),
  monsters: swap(shape.monsters),
});
export type MapEdit = z.infer<typeof mapEditSchema>;
