import { z } from 'zod';
import { localTextSchema } from '../core/text.ts';
import { affiliationSchema, packShape, scenarioSchema, spaceSchema } from '../relic/content/schema.ts';
import { relicPackFileSchema, SHELVES } from '../relic/packs/schema.ts';
import { newRelicSchema } from '../relic/setup.ts';
import { none, problemSchema, tableSchema } from './common.ts';

const packId = z.string().max(60);

const packCardSchema = z.strictObject({
  id: packId,
  name: localTextSchema,
  author: z.string().nullable(),
  enabled: z.boolean(),
  /** How many entries of each kind it adds or changes. Null if it cannot be used as things stand. */
  counts: z.record(z.enum(SHELVES), z.int()).nullable(),
  problems: z.array(problemSchema),
});
export type RelicPackCard = z.infer<typeof packCardSchema>;

const placedProblems = z.array(problemSchema.extend({ path: z.array(z.union([z.string(), z.int()])) }));

export const relicRoutes = {
  /** What the set-up page shows. The first scenario is the introductory one. */
  'relic.catalogue': {
    request: none,
    reply: z.strictObject({
      scenarios: z.array(scenarioSchema),
      spaces: z.array(spaceSchema),
      affiliations: z.array(affiliationSchema),
    }),
  },
  /** Starts the guided game. */
  'relic.learn': { request: none, reply: tableSchema },
  'relic.create': { request: newRelicSchema, reply: tableSchema },
  'relic.packs.list': { request: none, reply: z.array(packCardSchema) },
  'relic.packs.add': {
    request: z.strictObject({ bytes: z.instanceof(Uint8Array) }),
    reply: z.strictObject({ added: z.boolean(), problems: z.array(problemSchema) }),
  },
  'relic.packs.enable': { request: z.strictObject({ id: packId, enabled: z.boolean() }), reply: none },
  'relic.packs.remove': { request: z.strictObject({ id: packId }), reply: none },
  /** A pack that does not exist is made by its first change. `base` is the content that it is laid over. */
  'relic.workshop.open': {
    request: z.strictObject({ id: packId }),
    reply: z.strictObject({
      draft: relicPackFileSchema.nullable(),
      base: packShape,
      problems: placedProblems,
    }),
  },
  /** Keeps the whole draft, and gives new games the part of it that has no error. */
  'relic.workshop.save': { request: z.strictObject({ draft: relicPackFileSchema }), reply: placedProblems },
} as const;
