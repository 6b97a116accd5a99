import { z } from 'zod';
import { messageSchema } from '../../core/message.ts';
import { cellSchema } from '../../grid/footprint.ts';
import { ATTACK_TYPES, DIE_IDS } from './content/vocabulary.ts';
import { SIDES } from './vocabulary.ts';

/** `face` is an index into the die's six faces. */
export const rolledDieSchema = z.strictObject({ die: z.enum(DIE_IDS), face: z.int() });
export type RolledDie = z.infer<typeof rolledDieSchema>;

const cells = z.array(cellSchema);
const figureId = z.string();

/** What the board plays out for an event. A cue carries its cells, as its figure may be gone. */
const cueSchema = z.discriminatedUnion('kind', [
  /** One step. `cells` is the base once it is made. */
  z.strictObject({
    kind: z.literal('step'),
    figureId,
    cells,
    gait: z.enum(['walk', 'jump', 'stairs', 'placed']),
  }),
  z.strictObject({
    kind: z.literal('attack'),
    figureId,
    type: z.enum(ATTACK_TYPES),
    from: cellSchema,
    to: cellSchema,
    area: cells,
  }),
  z.strictObject({ kind: z.literal('roll'), dice: z.array(rolledDieSchema) }),
  z.strictObject({ kind: z.literal('miss'), cells }),
  /** `change` is below 0 for wounds, above 0 for healing, and 0 for a blow that armour stopped. */
  z.strictObject({ kind: z.literal('life'), figureId, cells, change: z.int() }),
  z.strictObject({ kind: z.literal('slain'), figureId, cells }),
  z.strictObject({ kind: z.literal('appear'), figureId, cells }),
  /** A boulder or a crushing wall has moved on by one space. With no cells, it is gone. */
  z.strictObject({ kind: z.literal('roller'), rollerId: z.int(), cells }),
  z.strictObject({
    kind: z.literal('familiar'),
    ownerId: figureId,
    id: z.string().optional(),
    cell: cellSchema,
  }),
  z.strictObject({ kind: z.literal('reveal'), tileId: z.int() }),
  z.strictObject({ kind: z.literal('door'), doorId: z.int(), open: z.boolean() }),
  z.strictObject({ kind: z.enum(['search', 'found', 'trap', 'loot']), cells }),
]);
export type Cue = z.infer<typeof cueSchema>;

/**
 * The key's prefix says how the log shows it: `log.` is a line, `heading.` opens a round or a side's turn,
 * `story.` is read out (params `title` and `text`), and `cue.` has no text.
 */
export const dungeonEventSchema = messageSchema.extend({
  cue: cueSchema.optional(),
  /** Only this side may learn of it. */
  onlyFor: z.enum(SIDES).optional(),
});
export type DungeonEvent = z.infer<typeof dungeonEventSchema>;
