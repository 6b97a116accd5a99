import { z } from 'zod';
import { localTextSchema } from '../core/text.ts';
import { idSchema, packSchema } from '../dungeon/model/content/schema.ts';
import { none, problemSchema } from './common.ts';

const packCardSchema = z.strictObject({
  id: z.string(),
  name: localTextSchema,
  author: z.string().nullable(),
  enabled: z.boolean(),
  /** How many entries of each kind it adds or changes. Null if it cannot be used as things stand. */
  counts: z.record(z.enum(['heroes', 'monsters', 'items', 'feats', 'dice']), z.int()).nullable(),
  problems: z.array(problemSchema),
});
export type PackCard = z.infer<typeof packCardSchema>;

export const packRoutes = {
  'content.get': { request: none, reply: packSchema },
  'packs.list': { request: none, reply: z.array(packCardSchema) },
  'packs.add': {
    request: z.strictObject({ bytes: z.instanceof(Uint8Array) }),
    reply: z.strictObject({ added: z.boolean(), problems: z.array(problemSchema) }),
  },
  'packs.enable': { request: z.strictObject({ id: idSchema, enabled: z.boolean() }), reply: none },
  'packs.remove': { request: z.strictObject({ id: idSchema }), reply: none },
} as const;
