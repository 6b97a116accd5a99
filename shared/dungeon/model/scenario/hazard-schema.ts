import { z } from 'zod';
import { idSchema } from '../content/schema.ts';
import { HEADINGS, pointSchema } from './vocabulary.ts';

const heading = z.enum(HEADINGS);

/** The rectangle of cells with these two at opposite corners. */
const area = { at: pointSchema, to: pointSchema };

export const trapSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('spikedPit'), at: pointSchema }),
  z.strictObject({ kind: z.literal('caveIn'), at: pointSchema }),
  z.strictObject({ kind: z.literal('blades'), ...area }),
  z.strictObject({ kind: z.literal('darts'), ...area }),
  /** One row of cells across its heading. It starts when found, or when a hero steps into its way on its tile. */
  z.strictObject({ kind: z.literal('crushingWall'), ...area, heading, id: idSchema.optional() }),
  /** V8.1 */
  z.strictObject({
    kind: z.literal('ambush'),
    at: pointSchema,
    monster: idSchema,
    master: z.boolean().default(false),
  }),
  /** V5.4: it looks like floor until it is found or sprung. */
  z.strictObject({ kind: z.literal('lava'), ...area }),
]);
export type TrapSpec = z.infer<typeof trapSchema>;

/** `at` is its top left cell. It rolls once it is revealed, unless it `waits` for a trigger to start it. */
export const boulderSchema = z.strictObject({
  id: idSchema.optional(),
  at: pointSchema,
  heading,
  waits: z.boolean().default(false),
});

/** As large as a boulder, which takes its heading on covering it. */
export const rampSchema = z.strictObject({ at: pointSchema, heading });
