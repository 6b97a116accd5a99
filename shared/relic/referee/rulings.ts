import { z } from 'zod';
import { ATTRIBUTES } from '../content/vocabulary.ts';

/** The numbers that a referee may set. */
export const RULED_COUNTS = [...ATTRIBUTES, 'life', 'level', 'influence', 'infamy', 'completed'] as const;
export type RuledCount = (typeof RULED_COUNTS)[number];

const who = z.int();
const id = z.string().max(200);

export const rulingSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('referee.set'), who, what: z.enum(RULED_COUNTS), value: z.int() }),
  z.strictObject({ type: z.literal('referee.move'), who, space: id }),
  z.strictObject({ type: z.literal('referee.give'), who, card: id }),
  z.strictObject({ type: z.literal('referee.take'), who, card: id }),
  z.strictObject({ type: z.literal('referee.affiliate'), who, affiliation: id, held: z.boolean() }),
  z.strictObject({ type: z.literal('referee.lay'), space: id, card: id }),
  z.strictObject({ type: z.literal('referee.lift'), space: id, card: id }),
  z.strictObject({ type: z.literal('referee.cancelPending') }),
  z.strictObject({ type: z.literal('referee.endTurn') }),
  z.strictObject({ type: z.literal('referee.endGame'), who }),
]);
export type Ruling = z.infer<typeof rulingSchema>;
