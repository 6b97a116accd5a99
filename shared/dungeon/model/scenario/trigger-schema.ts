import { z } from 'zod';
import { localTextSchema } from '../../../core/text.ts';
import { idSchema } from '../content/schema.ts';
import { TERRAIN_KINDS } from '../terrain.ts';
import { pointSchema } from './vocabulary.ts';

/** The moments that a trigger can wait for. The comment names what `of` may narrow it to. */
export const MOMENTS = [
  'gameStarted',
  'roundStarted',
  'overlordTurnStarted',
  'heroTurnStarted',
  'heroTurnEnded',
  'heroMoved',
  'heroAboutToAttack',
  'heroAttacked',
  'heroWounded',
  'heroFell',
  'actionDeclared', // run, battle, advance or ready
  'orderPlaced', // an order's name
  'tileRevealed', // a tile's character
  'tileEntered', // a tile's character
  'doorOpened', // a door's id
  'keyTaken', // a key's id
  'goldTaken',
  'chestOpened',
  'trapFound',
  'trapSprung',
  'secretFound', // a door's id
  'monsterSlain', // a boss's id, or else the kind
  'wandererArrived',
  'regionEntered', // a region's id
  'leverPulled', // a lever's id
  'timerEnded', // a timer's id
  'escortFreed', // an escort's id
  'escortFell', // an escort's id
] as const;
export type Moment = (typeof MOMENTS)[number];

const conditionSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('counter'),
    counter: idSchema,
    atLeast: z.int().optional(),
    atMost: z.int().optional(),
  }),
  z.strictObject({ kind: z.literal('round'), atLeast: z.int().optional(), atMost: z.int().optional() }),
  /** The size of the party. */
  z.strictObject({ kind: z.literal('heroes'), atLeast: z.int().optional(), atMost: z.int().optional() }),
  /** How many are on the board. */
  z.strictObject({ kind: z.literal('monsters'), atLeast: z.int().optional(), atMost: z.int().optional() }),
  z.strictObject({ kind: z.literal('revealed'), tile: z.string(), is: z.boolean().default(true) }),
]);
export type Condition = z.infer<typeof conditionSchema>;

const actionSchema = z.discriminatedUnion('kind', [
  /** Read out, and kept in the log. */
  z.strictObject({ kind: z.literal('story'), text: localTextSchema }),
  /** Advice that stays beside the board until the next hint. */
  z.strictObject({ kind: z.literal('hint'), text: localTextSchema }),
  /** Counters start at 0, and serve as flags too. */
  z.strictObject({ kind: z.literal('count'), counter: idSchema, by: z.int().default(1) }),
  z.strictObject({
    kind: z.literal('spawn'),
    monster: idSchema,
    master: z.boolean().default(false),
    at: pointSchema,
    boss: idSchema.optional(),
    minHeroes: z.int().min(2).max(4).default(2),
  }),
  z.strictObject({ kind: z.literal('openDoor'), door: idSchema }),
  z.strictObject({ kind: z.literal('closeDoor'), door: idSchema }),
  z.strictObject({ kind: z.literal('reveal'), tile: z.string() }),
  /** Lays that terrain over a region, or clears it with null. */
  z.strictObject({ kind: z.literal('terrain'), region: idSchema, terrain: z.enum(TERRAIN_KINDS).nullable() }),
  /** Sets a boulder or a crushing wall going. */
  z.strictObject({ kind: z.literal('start'), hazard: idSchema }),
  /** Runs out as that many rounds have ended, the present one included. With a label, the players see it. */
  z.strictObject({
    kind: z.literal('timer'),
    timer: idSchema,
    rounds: z.int().min(1).max(999),
    label: localTextSchema.optional(),
  }),
  z.strictObject({ kind: z.literal('stopTimer'), timer: idSchema }),
  z.strictObject({ kind: z.literal('threat'), by: z.int().min(-99).max(99) }),
  z.strictObject({ kind: z.literal('end'), winner: z.enum(['heroes', 'overlord']) }),
]);
export type TriggerAction = z.infer<typeof actionSchema>;

export const triggerSchema = z.strictObject({
  when: z.enum(MOMENTS),
  of: z.string().optional(),
  if: z.array(conditionSchema).default([]),
  // biome-ignore lint/suspicious/noThenProperty: a list, so it is never taken for a promise
  then: z.array(actionSchema).min(1),
  /** Otherwise it fires once in a game. */
  repeat: z.boolean().default(false),
});
export type Trigger = z.infer<typeof triggerSchema>;
