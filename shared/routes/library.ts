import { z } from 'zod';
import { localTextSchema } from '../core/text.ts';
import { none, problemSchema } from './common.ts';

/** What may be known of a scenario before playing it. */
export const scenarioCardSchema = z.strictObject({
  id: z.string(),
  title: localTextSchema,
  summary: localTextSchema,
  author: z.string(),
  icon: z.string().nullable(),
  levels: z.strictObject({ min: z.int(), max: z.int() }),
  minutes: z.int().nullable(),
  tutorial: z.boolean(),
  shipped: z.boolean(),
});
export type ScenarioCard = z.infer<typeof scenarioCardSchema>;

export const libraryRoutes = {
  'scenarios.list': { request: none, reply: z.array(scenarioCardSchema) },
  /** `card` is null if the file has errors. */
  'scenarios.add': {
    request: z.strictObject({ name: z.string().max(300), bytes: z.instanceof(Uint8Array) }),
    reply: z.strictObject({ card: scenarioCardSchema.nullable(), problems: z.array(problemSchema) }),
  },
} as const;
