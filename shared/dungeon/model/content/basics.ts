import { z } from 'zod';
import { ABILITY_IDS } from './vocabulary.ts';

export { colourSchema, iconSchema, idSchema, pictureSchema } from '../../../core/names.ts';

export const count = z.int().min(0).max(999);

/** Each ability's rank: one number, or one for each tier from copper up. Rank 0 means none. */
export const abilitiesSchema = z.partialRecord(
  z.enum(ABILITY_IDS),
  z.union([count, z.array(count).min(3).max(4)]),
);
export type AbilityRanks = z.infer<typeof abilitiesSchema>;
