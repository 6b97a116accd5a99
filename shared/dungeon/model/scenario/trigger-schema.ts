import { z } from 'zod';
import { localTextSchema } from '../../../core/text.ts';
import type { NameKind } from './name-kinds.ts';
import { actionSchema } from './trigger-actions.ts';
import { conditionSchema } from './trigger-conditions.ts';

export type { TriggerAction } from './trigger-actions.ts';
export type { Condition } from './trigger-conditions.ts';

/** The moments of the format's version 1. The comment names what `of` may narrow each to. */
export const FIRST_MOMENTS = [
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

/** The moments that a trigger can wait for. */
export const MOMENTS = [
  ...FIRST_MOMENTS,
  'monsterWounded', // as for monsterSlain
  'objectBroken', // an object's id, as for the next three
  'objectUsed',
  'objectTaken',
  'objectDropped',
  'conditionsMet', // its conditions have come to hold
  'always', // it holds for as long as its conditions do
  'button', // the overlord presses it
] as const;
export type Moment = (typeof MOMENTS)[number];

/** What `of` names, for the moments that take it. */
export const SUBJECTS: Partial<Record<Moment, NameKind>> = {
  actionDeclared: 'action',
  orderPlaced: 'order',
  tileRevealed: 'tile',
  tileEntered: 'tile',
  doorOpened: 'door',
  keyTaken: 'key',
  secretFound: 'secretDoor',
  monsterSlain: 'victim',
  monsterWounded: 'victim',
  regionEntered: 'region',
  leverPulled: 'lever',
  timerEnded: 'timer',
  escortFreed: 'escort',
  escortFell: 'escort',
  objectBroken: 'object',
  objectUsed: 'object',
  objectTaken: 'object',
  objectDropped: 'object',
};

export const triggerSchema = z.strictObject({
  /** A button's label, and the title of a lasting change on its figure's card. */
  name: localTextSchema.optional(),
  when: z.enum(MOMENTS),
  of: z.string().optional(),
  if: z.array(conditionSchema).default([]),
  // biome-ignore lint/suspicious/noThenProperty: a list, so it is never taken for a promise
  then: z.array(actionSchema).min(1),
  /** The threat that a button costs. */
  cost: z.int().min(0).max(99).optional(),
  /** Otherwise it fires once in a game. */
  repeat: z.boolean().default(false),
});
export type Trigger = z.infer<typeof triggerSchema>;
