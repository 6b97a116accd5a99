import { z } from 'zod';
import { count, idSchema } from '../content/basics.ts';
import { ATTACK_TYPES, TIERS, TOKEN_KINDS } from '../content/vocabulary.ts';
import { ACTIONS, RANKS, SIDES } from '../vocabulary.ts';
import { kind } from './kind.ts';

/** Any condition can be turned round. */
export const condition = <Kind extends string, Shape extends z.ZodRawShape>(name: Kind, shape: Shape) =>
  kind(name, { ...shape, not: z.boolean().optional() });

/** The figure that it is about: the power's owner, unless this names the target. */
export const subject = { of: z.enum(['self', 'target']).optional() };
export const bounds = { atLeast: count.optional(), atMost: count.optional() };

/** Each reads only what the whole table knows, so that a power gives no secret away. */
export const SIMPLE_CONDITIONS = [
  condition('attackType', { types: z.array(z.enum(ATTACK_TYPES)).min(1).max(3) }),
  condition('area', {
    areas: z
      .array(z.enum(['blast', 'bolt', 'breath', 'leap', 'sweep']))
      .min(1)
      .max(5),
  }),
  /** The attack is made with the item that has the power. */
  condition('thisWeapon', {}),
  condition('adjacent', {}),
  condition('distance', bounds),
  condition('enemy', {}),
  /** The target had no sight of the owner as the turn began (V7.9). */
  condition('unseen', {}),
  condition('lifeLost', bounds),
  condition('life', { ...subject, ...bounds }),
  condition('wounded', subject),
  condition('hasToken', { ...subject, token: z.enum(TOKEN_KINDS) }),
  /** In spaces of its base. */
  condition('size', { ...subject, ...bounds }),
  condition('monster', { ...subject, kinds: z.array(idSchema).min(1).max(30) }),
  condition('rank', { ...subject, ranks: z.array(z.enum(RANKS)).min(1).max(3) }),
  condition('tier', { tiers: z.array(z.enum(TIERS)).min(1).max(3) }),
  condition('phase', { side: z.enum(SIDES) }),
  /** These two are about the owner's turn, while it is under way. */
  condition('action', { actions: z.array(z.enum(ACTIONS)).min(1).max(4) }),
  condition('movedStraight', {}),
  /** The owner has yet to declare its action. */
  condition('undeclared', {}),
] as const;

export const simpleConditionSchema = z.discriminatedUnion('kind', SIMPLE_CONDITIONS);

/** A list of conditions means all of them, and `any` one at least. It does not nest. */
export const CONDITIONS = [
  ...SIMPLE_CONDITIONS,
  condition('any', { among: z.array(simpleConditionSchema).min(1).max(6) }),
] as const;

export const conditionSchema = z.discriminatedUnion('kind', CONDITIONS);
export type PowerCondition = z.infer<typeof conditionSchema>;
export type ConditionOf<Kind extends PowerCondition['kind']> = Extract<PowerCondition, { kind: Kind }>;
