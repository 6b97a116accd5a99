import { z } from 'zod';
import { messageSchema } from '../../../core/message.ts';
import { standingAnswerSchema } from '../../model/standing.ts';

const messages = z.array(messageSchema);

/** What the seat that must answer is told of the open question. */
export const adviceSchema = z.strictObject({
  stakes: messages,
  /** A hero could fall. */
  grave: z.boolean(),
  /** What each `choose` offer would change. One that is `idle` would change nothing. */
  answers: z.array(z.strictObject({ choice: z.int(), changes: messages, idle: z.boolean() })),
  /** What rolling these dice again would change. Not every set is listed where there are many. */
  rerolls: z.array(z.strictObject({ dice: z.array(z.int()), changes: messages })),
  /** The standing answers that may be given from this question, by `setStanding`. */
  standing: z.array(standingAnswerSchema),
  /** The choice that those give. */
  usual: z.int().nullable(),
  /** Which of the other physical dice must still be entered once one shows an X. */
  afterMiss: z.enum(['all', 'surges', 'none']),
  /** For all that this seat is shown, it is a pause with nothing to decide, which its screen may pass. */
  passes: z.boolean(),
});
export type Advice = z.infer<typeof adviceSchema>;
