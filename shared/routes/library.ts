import { z } from 'zod';
import { AGES } from '../bundle/versions.ts';
import { pictureSchema } from '../content/basics.ts';
import { localTextSchema } from '../core/text.ts';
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

export const libraryRoutes = {
  'scenarios.list': { request: none, reply: z.array(scenarioCardSchema) },
  /** Installs a scenario or a bundle over any of the same id. `card` is null if the file has errors. */
  'scenarios.add': {
    request: fileSchema,
    reply: z.strictObject({ card: scenarioCardSchema.nullable(), problems }),
  },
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
