import { z } from 'zod';
import { localTextSchema } from '../../../core/text.ts';
import { idSchema, pictureSchema } from '../content/basics.ts';
import { DIE_IDS } from '../content/vocabulary.ts';
import { actionSchema as powerActionSchema } from '../powers/actions.ts';
import { kind } from '../powers/kind.ts';
import { DURATIONS } from '../powers/schema.ts';
import { TERRAIN_KINDS } from '../terrain.ts';
import { SIDES } from '../vocabulary.ts';
import { conditionSchema } from './trigger-conditions.ts';
import { whomSchema as whom } from './trigger-targets.ts';
import { HEADINGS, pointSchema } from './vocabulary.ts';

const text = localTextSchema;
const side = z.enum(SIDES);

const SIMPLE = [
  /** Read out, and kept in the log. */
  kind('story', { text }),
  /** Advice that stays beside the board until the next hint. */
  kind('hint', { text }),
  /** Only a draft may lack its picture. */
  kind('picture', { picture: pictureSchema.optional(), text: text.optional() }),
  kind('spawn', {
    monster: idSchema,
    master: z.boolean().default(false),
    at: pointSchema,
    boss: idSchema.optional(),
    minHeroes: z.int().min(2).max(4).default(2),
  }),
  /** Actions of powers, each figure being their owner. Changes hold to the end unless `lasts` says otherwise. */
  kind('affect', {
    whom,
    does: z.array(powerActionSchema).min(1).max(4),
    lasts: z.enum(DURATIONS).optional(),
  }),
  /** In a straight line, until something is in the way. */
  kind('move', { whom, heading: z.enum(HEADINGS), spaces: z.int().min(1).max(99) }),
  kind('teleport', { whom, region: idSchema }),
  /** Monsters, objects and escorts leave the board, and are not slain. */
  kind('remove', { whom }),
  /** A monster takes another card. A boss keeps its name and its bonuses. */
  kind('transform', {
    whom,
    monster: idSchema,
    master: z.boolean().optional(),
    keepsWounds: z.boolean().optional(),
  }),
  kind('give', { whom, item: idSchema }),
  kind('take', { whom, item: idSchema }),
  kind('coins', { whom, by: z.int().min(-9999).max(9999) }),
  kind('removeObject', { object: idSchema }),
  kind('openDoor', { door: idSchema }),
  kind('closeDoor', { door: idSchema }),
  kind('reveal', { tile: z.string() }),
  /** Lays that terrain over a region, or clears it with null. */
  kind('terrain', { region: idSchema, terrain: z.enum(TERRAIN_KINDS).nullable() }),
  /** Sets a boulder or a crushing wall going. */
  kind('start', { hazard: idSchema }),
  /** Counters start at 0. */
  kind('count', { counter: idSchema, by: z.int().default(1) }),
  kind('resetCounter', { counter: idSchema }),
  /** The later chapters of a campaign start with it. */
  kind('flag', { flag: idSchema, clear: z.boolean().optional() }),
  /** Runs out as that many rounds have ended, the present one included. With a label, the players see it. */
  kind('timer', { timer: idSchema, rounds: z.int().min(1).max(999), label: text.optional() }),
  kind('stopTimer', { timer: idSchema }),
  kind('threat', { by: z.int().min(-99).max(99) }),
  kind('end', { winner: side }),
] as const;

const MOST_IN_BRANCH = 20;

const branch = z.array(z.discriminatedUnion('kind', SIMPLE)).max(MOST_IN_BRANCH);

export const ROLL_TOTALS = ['surges', 'enhancements', 'damage', 'range'] as const;

/** A branch holds no other. It can set a counter, which another trigger waits for. */
const BRANCHING = [
  kind('roll', {
    dice: z.array(z.enum(DIE_IDS)).min(1).max(8),
    total: z.enum(ROLL_TOTALS),
    atLeast: z.int().min(1).max(99),
    text: text.optional(),
    success: branch.default([]),
    failure: branch.default([]),
  }),
  kind('choose', {
    side,
    text,
    options: z
      .array(
        z.strictObject({
          label: text,
          if: z.array(conditionSchema).max(6).default([]),
          actions: branch.default([]),
        }),
      )
      .min(2)
      .max(6),
  }),
  /** That side picks one of the figures, which is the `actor` of the actions. */
  kind('pick', { side, text, whom, actions: branch.min(1) }),
] as const;

export const actionSchema = z.discriminatedUnion('kind', [
  ...SIMPLE,
  ...BRANCHING,
  /** A rule that the players apply themselves. It stays in view for as long as its `always` trigger holds. */
  kind('remind', { text, secret: z.boolean().optional() }),
]);
export type TriggerAction = z.infer<typeof actionSchema>;
export type ActionOf<Kind extends TriggerAction['kind']> = Extract<TriggerAction, { kind: Kind }>;
