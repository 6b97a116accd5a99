import { z } from 'zod';

const figureId = z.string().max(80);

/** What a player has told a bot's hero to do, until told otherwise. No rule reads it. */
export const instructionSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('follow'), figureId }),
  z.strictObject({ kind: z.literal('hold') }),
  z.strictObject({ kind: z.literal('attack'), figureId }),
]);
export type Instruction = z.infer<typeof instructionSchema>;
