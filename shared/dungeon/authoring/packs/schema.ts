import { z } from 'zod';
import { localTextSchema } from '../../../core/text.ts';
import { featSchema } from '../../model/content/feat-schema.ts';
import {
  faceSchema,
  heroSchema,
  idSchema,
  itemSchema,
  monsterSchema,
  pictureSchema,
} from '../../model/content/schema.ts';
import { DIE_IDS } from '../../model/content/vocabulary.ts';
import { changesTo } from './changes.ts';

export const PACK_FILE_VERSION = 2;

/** What a pack file may add to or change, and what a whole entry of each holds. */
export const ENTRY_SCHEMAS = {
  heroes: heroSchema,
  monsters: monsterSchema,
  items: itemSchema,
  feats: featSchema,
} as const;
export type Shelf = keyof typeof ENTRY_SCHEMAS;
export const SHELVES = ['heroes', 'monsters', 'items', 'feats'] as const satisfies Shelf[];

export interface EntryChanges {
  /** The id of the entry that this one starts as a copy of. */
  like?: string | undefined;
}

function byId(entry: z.ZodObject): z.ZodType<Record<string, EntryChanges>> {
  const changes = changesTo(entry).extend({ like: idSchema.optional() });
  return z.record(idSchema, changes).default({});
}

export const packFileSchema = z.strictObject({
  $schema: z.string().optional(),
  /** `versions.ts` says what needs which. */
  formatVersion: z.literal([1, PACK_FILE_VERSION]),
  id: idSchema,
  name: localTextSchema,
  author: z.string().max(200).optional(),
  heroes: byId(heroSchema.omit({ id: true })),
  monsters: byId(monsterSchema.omit({ id: true })),
  items: byId(itemSchema.omit({ id: true })),
  feats: byId(featSchema.omit({ id: true })),
  dice: z.partialRecord(z.enum(DIE_IDS), z.array(faceSchema).length(6)).default({}),
  /** The portraits that its cards name, each in base64 under its SHA-256. */
  pictures: z.record(pictureSchema, z.string()).optional(),
});
export type PackFile = z.infer<typeof packFileSchema>;
