import { z } from 'zod';
import { idSchema } from '../../model/content/schema.ts';

export const LONGEST_DUEL_RANGE = 12;

/** A hero and a monster face to face, one of whom attacks. */
export const duelSchema = z.strictObject({
  striker: z.enum(['hero', 'monster']),
  hero: idSchema,
  /** All that the hero holds. With none, the hero has the suggested gear. */
  weapon: idSchema.nullable(),
  monster: idSchema,
  master: z.boolean(),
  level: z.int().min(1).max(6),
  range: z.int().min(1).max(LONGEST_DUEL_RANGE),
});
export type Duel = z.infer<typeof duelSchema>;
