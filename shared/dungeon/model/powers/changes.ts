import { z } from 'zod';
import { abilitiesSchema } from '../content/basics.ts';
import { ABILITY_IDS, DIE_IDS } from '../content/vocabulary.ts';
import { TRAIT_IDS } from '../traits.ts';
import { amountSchema } from './amounts.ts';
import { kind } from './kind.ts';

export const ATTACK_NUMBERS = [
  'damage',
  'range',
  'surges',
  'pierce',
  'sorcery',
  'powerDice', // black dice, as far as there is room
  'diceSteps', // black dice while there is room, and then upgrades of the weakest
] as const;

export const FIGURE_NUMBERS = [
  'armour',
  'speed',
  'movement', // in each turn, whatever the action
  'fatigueDice', // the dice that each fatigue buys, beyond the first
  'extraWounds', // from each attack that hits it, after the steps
  'maxLife',
  'packSize',
  'hands',
  'otherSlots',
  'threatIncome',
  'wandererCost',
] as const;

export const NUMBERS = [...ATTACK_NUMBERS, ...FIGURE_NUMBERS] as const;
export type NumberId = (typeof NUMBERS)[number];

/** Traits that one rule reads, beside those that the board reads. */
export const RULE_TRAITS = [
  'aims', // with no order
  'buysNoMovement',
  'castsNothing',
  'cannotRun', // a Run gives no more movement than an Advance
  'dodges', // with no order
  'haltsUndying', // within as many spaces as its rank
  'killsForGood',
  'raisesSlain',
  'spendsNoSurges',
  'takesNoTokens',
  'movesOnGuard', // up to its speed, before or after the attack
  'rangeToDamage', // each point that the attack does not need
  'picksFeats',
  'prays', // each surge of its attack gives 1 damage, 1 range and 1 threat
  'swapsOrders', // for as much fatigue as its rank
  'takesSurrender', // a monster that its attack leaves with no more life than its rank gives up
  'wearsNoArmour',
  'wearsRunes', // whatever its armour forbids
  'wieldsGreat', // one two-handed melee weapon counts as one-handed
  'worsensTraps',
] as const;

export const POWER_TRAITS = [...TRAIT_IDS, ...RULE_TRAITS] as const;
export type PowerTrait = (typeof POWER_TRAITS)[number];

/** What holds for a while: as long as a lasting clause does, or else for its clause's `lasts`. */
export const CHANGES = [
  kind('add', { to: z.enum(NUMBERS), amount: amountSchema }),
  kind('gain', { abilities: abilitiesSchema }),
  kind('trait', { trait: z.enum(POWER_TRAITS), amount: amountSchema.optional() }),
  kind('immune', { against: z.array(z.enum(ABILITY_IDS)).min(1).max(20) }),
  /** One of these dice, in an attack that is neither aimed nor dodged. In defence, it is the attacker's. */
  kind('reroll', { dice: z.array(z.enum(DIE_IDS)).min(1).max(9) }),
] as const;

export type Change = z.infer<(typeof CHANGES)[number]>;
export type ChangeOf<Kind extends Change['kind']> = Extract<Change, { kind: Kind }>;
