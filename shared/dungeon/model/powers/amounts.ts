import { z } from 'zod';

/** What an amount can be counted from. */
export const MEASURES = [
  'rank', // of the ability that holds the clause, and 1 in a power
  'lifeLost', // by the wound that set the clause off
  'maxLife',
  'meleeDice', // a hero's power dice in melee, whatever their colour
  'distance', // to the target
  'targetSize', // the spaces of its base
  'alliesBesideTarget',
] as const;
export type Measure = (typeof MEASURES)[number];

const number = z.int().min(-99).max(99);

/** A number, one for each tier from copper up, or a measure. */
export const amountSchema = z.union([
  number,
  z.array(number).min(3).max(4),
  z.strictObject({ of: z.enum(MEASURES), times: number.optional(), plus: number.optional() }),
]);
export type Amount = z.infer<typeof amountSchema>;

export const isMeasured = (amount: Amount): amount is Extract<Amount, { of: Measure }> =>
  typeof amount === 'object' && !Array.isArray(amount);
