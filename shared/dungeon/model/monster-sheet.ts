import { z } from 'zod';
import { localTextSchema } from '../../core/text.ts';
import { abilitiesSchema, count } from './content/basics.ts';
import { DIE_IDS } from './content/vocabulary.ts';
import { powerSchema } from './powers/schema.ts';

/** Room for those of a card and those of a boss. */
export const MAX_SHEET_POWERS = 8;

/** One monster's name, figures and powers at the game's level, as the referee may rewrite them. */
export const monsterSheetSchema = z.strictObject({
  name: localTextSchema,
  life: z.int().min(1).max(99_999),
  armour: z.int().min(0).max(9999),
  speed: count,
  dice: z.array(z.enum(DIE_IDS)).max(12),
  abilities: abilitiesSchema,
  powers: z.array(powerSchema).max(MAX_SHEET_POWERS),
});
export type MonsterSheet = z.infer<typeof monsterSheetSchema>;
