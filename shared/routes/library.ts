import { z } from 'zod';
import { localTextSchema } from '../core/text.ts';
import { EXPORT_FORMATS } from '../dungeon/authoring/bundle/export-formats.ts';
import { AGES } from '../dungeon/authoring/bundle/versions.ts';
import { generatorOptionsSchema } from '../dungeon/authoring/generator/options.ts';
import {
  correctionsSchema,
  gridSchema,
  MAP_FORMATS,
  partSchema,
} from '../dungeon/authoring/import/corrections.ts';
import { pictureSchema } from '../dungeon/model/content/basics.ts';
import { scenarioSchema } from '../dungeon/model/scenario/schema.ts';
import { cellSchema } from '../grid/footprint.ts';
import { none, problemSchema } from './common.ts';

const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array);
const problems = z.array(problemSchema);
const fileSchema = z.strictObject({ name: z.string().max(300), bytes });

const cardFields = {
  id: z.string(),
  title: localTextSchema,
  summary: localTextSchema,
  author: z.string(),
  licence: z.string(),
  version: z.string(),
  icon: z.string().nullable(),
  cover: pictureSchema.nullable(),
  shipped: z.boolean(),
};

/** What may be known of a scenario before playing it. */
export const scenarioCardSchema = z.strictObject({
  ...cardFields,
  levels: z.strictObject({ min: z.int(), max: z.int() }),
  minutes: z.int().nullable(),
  tutorial: z.boolean(),
  outdoor: z.boolean(),
});
export type ScenarioCard = z.infer<typeof scenarioCardSchema>;

/** Something installed that a file would replace. `age` is that of the file's version. */
const clashSchema = z.strictObject({
  title: localTextSchema,
  author: z.string(),
  installed: z.string(),
  offered: z.string(),
  age: z.enum(AGES),
});
export type Clash = z.infer<typeof clashSchema>;

const campaignCardSchema = z.strictObject({
  ...cardFields,
  chapters: z.int(),
  scenarioIds: z.array(z.string()),
});
export type CampaignCard = z.infer<typeof campaignCardSchema>;

const workCardSchema = z.union([scenarioCardSchema, campaignCardSchema]);
export type WorkCard = z.infer<typeof workCardSchema>;

const shelvedSchema = z.strictObject({ kind: z.enum(['scenario', 'campaign']), id: z.string().max(80) });
const draft = z.looseObject({});

/** Something in the library, or drafts, which are checked as files are. A campaign may name either kind. */
const sourceSchema = z.union([
  shelvedSchema,
  z.strictObject({ scenario: draft }),
  z.strictObject({ campaign: draft, scenarios: z.array(draft) }),
]);
export type Source = z.infer<typeof sourceSchema>;

const outcomeSchema = z.discriminatedUnion('outcome', [
  z.strictObject({ outcome: z.literal('refused'), problems }),
  /** Held: the library had it already. */
  z.strictObject({ outcome: z.enum(['installed', 'held']), card: workCardSchema, problems }),
  /** Nothing changes unless `library.confirm` follows. */
  z.strictObject({ outcome: z.literal('clash'), clashes: z.array(clashSchema), canKeepBoth: z.boolean() }),
  /** Another tool's map, which now waits for `import.preview`. */
  z.strictObject({ outcome: z.literal('map') }),
  /** A file for `packs.add`. */
  z.strictObject({ outcome: z.literal('pack'), game: z.literal('relic').optional() }),
]);
export type Outcome = z.infer<typeof outcomeSchema>;

/** Cells and edges are the file's own, but for `leftOut`, which like the scenario's may be doubled. */
const previewSchema = z.strictObject({
  name: z.string(),
  format: z.enum(MAP_FORMATS),
  picture: z.strictObject({ width: z.int(), height: z.int() }).nullable(),
  /** Of a file whose picture is chosen beside it: the maps that it holds, and which one is shown. */
  scenes: z.strictObject({ names: z.array(z.string()), index: z.int() }).nullable(),
  plan: z
    .strictObject({
      width: z.int(),
      height: z.int(),
      /** A file's own picture may be coarser or finer than a grid that is set by hand. */
      grid: gridSchema.extend({ cellPixels: z.number().positive() }).nullable(),
      /** Given only when there is no scenario to show. */
      floor: z.array(cellSchema),
      doubts: z.array(z.int()),
      parts: z.array(partSchema),
      outside: z.boolean().nullable(),
    })
    .nullable(),
  scenario: scenarioSchema.nullable(),
  leftOut: z.array(cellSchema),
  problems,
  /** How many of the problems, from the first, tell of lost floor. */
  losses: z.int(),
});
export type Preview = z.infer<typeof previewSchema>;

export const libraryRoutes = {
  'library.list': {
    request: none,
    reply: z.strictObject({
      scenarios: z.array(scenarioCardSchema),
      campaigns: z.array(campaignCardSchema),
      unplayable: z.array(shelvedSchema.extend({ title: localTextSchema, problems })),
    }),
  },
  /** Takes any file, and finds what it is from its content. With `besideMap`, a picture goes under a waiting Foundry scene. */
  'library.open': { request: fileSchema.extend({ besideMap: z.boolean().optional() }), reply: outcomeSchema },
  'library.install': { request: z.strictObject({ source: sourceSchema }), reply: outcomeSchema },
  'library.confirm': { request: z.strictObject({ keepBoth: z.boolean() }), reply: outcomeSchema },
  'library.remove': { request: shelvedSchema, reply: none },
  'library.export': {
    request: z.strictObject({ source: sourceSchema, format: z.enum(EXPORT_FORMATS) }),
    reply: z.strictObject({ file: fileSchema.nullable(), problems }),
  },
  /** With all its secrets, to be edited. */
  'library.scenario': { request: z.strictObject({ id: z.string().max(80) }), reply: scenarioSchema },
  'library.generate': { request: generatorOptionsSchema, reply: scenarioSchema },
  'import.preview': { request: correctionsSchema, reply: previewSchema },
  'import.chooseScene': { request: z.strictObject({ index: z.int().min(0) }), reply: none },
  /** The map last opened. It is used once it has gone to the library, the editor or a game. */
  'import.waiting': {
    request: none,
    reply: z.strictObject({
      map: z.strictObject({ name: z.string(), hash: z.string(), isUsed: z.boolean() }).nullable(),
    }),
  },
  /** A copy of the waiting map's picture that is small enough to draw. */
  'import.picture': { request: none, reply: z.strictObject({ bytes: bytes.nullable() }) },
  /** Stores that picture, now that a scenario will name it. */
  'import.keepPicture': { request: none, reply: none },
  'scenarios.list': { request: none, reply: z.array(scenarioCardSchema) },
  'pictures.add': {
    request: z.strictObject({ bytes }),
    reply: z.strictObject({
      picture: z.strictObject({ hash: pictureSchema, width: z.int(), height: z.int() }).nullable(),
      problems,
    }),
  },
  /** The file as it was stored, or with `side`, a PNG no larger than that. Never for a guest's seat. */
  'pictures.get': {
    request: z.strictObject({ hash: pictureSchema, side: z.int().min(1).max(8192).optional() }),
    reply: z.strictObject({ bytes: bytes.nullable() }),
  },
} as const;
