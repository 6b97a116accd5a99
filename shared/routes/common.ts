import { z } from 'zod';
import { messageSchema } from '../core/message.ts';

/** A game's events carry more than a message. That game's own schema checks the rest. */
const eventSchema = messageSchema.loose();

/** All that one seat knows of the open game. */
export const tableSchema = z.strictObject({
  saveId: z.string(),
  game: z.string(),
  /** Grows with each step, undo and redo, and is never reused. A guest's counts only what the guest was shown. */
  revision: z.int(),
  seat: z.string(),
  cause: z.enum(['created', 'opened', 'step', 'undo', 'redo', 'seat']),
  view: z.unknown(),
  /** What has just happened, to be played out. Empty unless the cause is created, step or redo. */
  events: z.array(eventSchema),
  /** The latest steps, oldest first, numbered among those that the seat knows of. `table.log` gives earlier ones. */
  log: z.array(z.strictObject({ step: z.int(), events: z.array(eventSchema) })),
  botToPlay: z.boolean(),
  canUndo: z.boolean(),
  canRedo: z.boolean(),
});
export type TableSnapshot = z.infer<typeof tableSchema>;

/** A fault in a file, already worded in the player's language, with its place. */
export const problemSchema = z.strictObject({ severity: z.enum(['error', 'warning']), message: z.string() });

export const none = z.strictObject({});
