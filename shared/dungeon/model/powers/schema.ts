import { z } from 'zod';
import { localTextSchema } from '../../../core/text.ts';
import { iconSchema } from '../content/basics.ts';
import { actionSchema } from './actions.ts';
import { conditionSchema } from './conditions.ts';
import { targetSchema } from './targets.ts';

/** A clause of one of these holds for as long as its conditions do. */
export const LASTING_MOMENTS = ['always', 'attacking', 'defending'] as const;
export type LastingMoment = (typeof LASTING_MOMENTS)[number];

/** A clause of one of these happens. The comment names its target. */
export const EVENT_MOMENTS = [
  'used', // by choice, in its owner's turn
  'turnStarts',
  'turnEnds',
  'overlordTurnStarts',
  'rests', // a Rest order has given the fatigue back
  'beforeRoll', // the first figure attacked
  'rolled', // likewise; by choice, once its owner's attack dice are down
  'hits', // the figure hit
  'slays', // the monster slain
  'attacked', // the attacker
  'aboutToBeWounded', // likewise; by choice, to prevent some, after wards and shields
  'wounded', // whoever dealt the wounds
  'slain', // the killer
] as const;
export type EventMoment = (typeof EVENT_MOMENTS)[number];

export const POWER_MOMENTS = [...LASTING_MOMENTS, ...EVENT_MOMENTS] as const;
export type PowerMoment = (typeof POWER_MOMENTS)[number];

export const isLasting = (moment: PowerMoment): moment is LastingMoment =>
  LASTING_MOMENTS.some((each) => each === moment);

/** A use comes back after the attack, as its owner's turn starts, when monsters are revealed, or never. */
export const LIMITS = ['attack', 'turn', 'area', 'game'] as const;
export type Limit = (typeof LIMITS)[number];

/** The next attack made or suffered, the giver's turn, until the giver's next turn, or to the end. */
export const DURATIONS = ['attack', 'defence', 'turn', 'round', 'game'] as const;
export type Duration = (typeof DURATIONS)[number];

const price = z.int().min(1).max(99).optional();

export const costSchema = z.strictObject({
  fatigue: price,
  movement: price,
  /** It is no wound, and never the last point. */
  life: price,
  threat: price,
  /** Of the attack whose dice are down. */
  surges: price,
  /** The rest of the move is given up. */
  halt: z.boolean().optional(),
  /** These two are for an item's power. */
  exhaust: z.boolean().optional(),
  discard: z.boolean().optional(),
});
export type Cost = z.infer<typeof costSchema>;

export const clauseSchema = z.strictObject({
  when: z.enum(POWER_MOMENTS),
  if: z.array(conditionSchema).max(6).optional(),
  cost: costSchema.optional(),
  /** The clauses of one power share their uses. */
  limit: z.enum(LIMITS).optional(),
  /** Its player is asked first, as for any clause with a cost. */
  optional: z.boolean().optional(),
  /** The owner, if it is left out. */
  whom: targetSchema.optional(),
  does: z.array(actionSchema).min(1).max(4),
  /** How long an event's changes hold. */
  lasts: z.enum(DURATIONS).optional(),
});
export type Clause = z.infer<typeof clauseSchema>;

export function durationOf({ when, lasts }: Pick<Clause, 'when' | 'lasts'>): Duration {
  if (lasts) return lasts;
  if (when === 'beforeRoll' || when === 'rolled') return 'attack';
  return when === 'attacked' ? 'defence' : 'turn';
}

/** A piece that shares spaces, cannot be attacked, and moves after its owner's turn. */
const familiarSchema = z.strictObject({
  speed: z.int().min(0).max(12),
  flies: z.boolean().optional(),
  aura: price,
});
export type FamiliarSpec = z.infer<typeof familiarSchema>;

export const powerSchema = z.strictObject({
  name: localTextSchema,
  icon: iconSchema.optional(),
  clauses: z.array(clauseSchema).max(4).optional(),
  /** It takes the power's name and icon. */
  familiar: familiarSchema.optional(),
  /** What the players apply by hand. With no clause, the power has a "used" tick. */
  text: localTextSchema.optional(),
  /** When that tick clears by itself. */
  limit: z.enum(LIMITS).optional(),
});
export type Power = z.infer<typeof powerSchema>;

export const powersSchema = z.array(powerSchema).max(4);

export const isByHand = ({ clauses = [], familiar }: Power): boolean => clauses.length === 0 && !familiar;

/** A hero's power that can be handed to another hero. */
export const isCompanion = ({ clauses = [] }: Power): boolean =>
  clauses.some(({ does }) => does.some(({ kind }) => kind === 'handOver'));
