import { z } from 'zod';
import { localTextSchema } from '../../core/text.ts';
import { cardSchema, scenarioSchema, sheetSchema } from '../content/schema.ts';

export const RELIC_PACK_VERSION = 1;
export const SHELVES = ['cards', 'sheets', 'scenarios'] as const;
export type Shelf = (typeof SHELVES)[number];

const MOST_ENTRIES = 1000;
export const MOST_COPIES = 20;
/** No foe, price or attribute goes higher. */
export const HIGHEST_VALUE = 30;

const id = z
  .string()
  .max(60)
  .regex(/^[a-z0-9-]+$/);
const listOf = <Entry extends z.ZodType>(entry: Entry) => z.array(entry).max(MOST_ENTRIES).default([]);
const figure = z.int().min(0).max(HIGHEST_VALUE).default(0);

const ownCardSchema = cardSchema.extend({
  id,
  copies: z.int().min(1).max(MOST_COPIES).default(1),
  value: figure,
  charges: figure,
});

const ownSheetSchema = sheetSchema.extend({
  id,
  colour: z.string().regex(/^#[0-9a-fA-F]{6}$/),
  powerLimit: figure,
  assetLimit: figure,
});

/** A player's own cards, sheets and scenarios. An entry with a known id takes that one's place. */
export const relicPackFileSchema = z.strictObject({
  $schema: z.string().optional(),
  formatVersion: z.literal(RELIC_PACK_VERSION),
  game: z.literal('relic'),
  id,
  name: localTextSchema,
  author: z.string().max(200).optional(),
  cards: listOf(ownCardSchema),
  sheets: listOf(ownSheetSchema),
  scenarios: listOf(scenarioSchema.extend({ id })),
  /** The ids of what it takes out of the game. */
  remove: z.strictObject({ cards: listOf(id), sheets: listOf(id), scenarios: listOf(id) }).prefault({}),
});
export type RelicPackFile = z.infer<typeof relicPackFileSchema>;

export const packFileBytes = (file: RelicPackFile): Uint8Array<ArrayBuffer> =>
  new TextEncoder().encode(`${JSON.stringify(file, null, 2)}\n`);
