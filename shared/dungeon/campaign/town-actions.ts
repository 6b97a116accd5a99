import { z } from 'zod';
import { idSchema } from '../model/content/schema.ts';
import { ATTACK_TYPES } from '../model/content/vocabulary.ts';
import { TRAINED_DICE } from '../model/prices.ts';

const die = { type: z.enum(ATTACK_TYPES), die: z.enum(TRAINED_DICE) };

/** What one hero may do between two scenarios. Items go by their card's id. */
export const townActionSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('buy'), item: idSchema }),
  z.strictObject({ kind: z.literal('sell'), item: idSchema }),
  z.strictObject({ kind: z.literal('drop'), item: idSchema }),
  z.strictObject({ kind: z.literal('equip'), item: idSchema }),
  z.strictObject({ kind: z.literal('stow'), item: idSchema }),
  z.strictObject({ kind: z.literal('give'), item: idSchema, to: idSchema }),
  /** `die` is the one to be gained. */
  z.strictObject({ kind: z.literal('train'), ...die }),
  z.strictObject({ kind: z.literal('sellDie'), ...die }),
  z.strictObject({ kind: z.literal('resurrect') }),
]);
export type TownAction = z.infer<typeof townActionSchema>;
export type TownActionOf<Kind extends TownAction['kind']> = Extract<TownAction, { kind: Kind }>;
