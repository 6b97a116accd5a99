import { z } from 'zod';
import { localTextSchema } from './text.ts';

const paramsSchema = z.record(z.string(), z.union([z.number(), z.string(), localTextSchema]));
export type Params = z.infer<typeof paramsSchema>;

/** Something to tell a player, as a key and its values, so that it reads in any language. */
export const messageSchema = z.strictObject({
  key: z.string(),
  params: paramsSchema.optional(),
  /** The id of the rule that explains it. */
  rule: z.string().optional(),
});
export type Message = z.infer<typeof messageSchema>;
