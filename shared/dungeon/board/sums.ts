import type { Face } from '../model/content/schema.ts';
import { type DieId, POWER_DICE } from '../model/content/vocabulary.ts';
import type { Options } from '../model/setup.ts';
import type { Piece } from './board.ts';
import { woundsBySteps } from './steps.ts';

export const FACES_PER_DIE = 6;

export interface Totals {
  miss: boolean;
  /** The stealth die shows an X. */
  unseen: boolean;
  /** A power die shows a blank. */
  blank: boolean;
  range: number;
  damage: number;
  surges: number;
  enhancements: number;
}

export const NO_TOTALS: Totals = {
  miss: false,
  unseen: false,
  blank: false,
  range: 0,
  damage: 0,
  surges: 0,
  enhancements: 0,
};

export function addFace(totals: Totals, die: DieId, face: Face): Totals {
  return {
    miss: totals.miss || (face.miss === true && die !== 'stealth'),
    unseen: totals.unseen || (face.miss === true && die === 'stealth'),
    blank: totals.blank || (POWER_DICE.includes(die) && !face.surges && !face.enhancements),
    range: totals.range + (face.range ?? 0),
    damage: totals.damage + (face.damage ?? 0),
    surges: totals.surges + (face.surges ?? 0),
    enhancements: totals.enhancements + (face.enhancements ?? 0),
  };
}

/** The numbers that are added to a roll. */
export interface Modifiers {
  damage: number;
  range: number;
  surges: number;
  pierce: number;
  /** Points to share between range and damage. */
  sorcery: number;
}

/** The attacker's half of the sums. */
export interface Terms {
  bonus: Modifiers;
  /** What each surge that is not spent gives. */
  perSurge: { damage: number; range: number };
  /** What surges can buy. */
  options: { cost: number; bonus: Modifiers; repeats: boolean }[];
  /** A blank on a power die is a miss. */
  bashing: boolean;
}

/** The victim's half. */
export interface Defence {
  armour: number;
  /** The surges that it takes to hit at all. */
  fear: number;
  isStealthy: boolean;
  isInvulnerable: boolean;
  takesPierce: boolean;
  takesSorcery: boolean;
  /** V6.1, V6.2: which steps turn damage into wounds, if any. */
  steps: 'usual' | 'easy' | null;
}

export function defenceOf(
  { side, traits }: Pick<Piece, 'side' | 'traits'>,
  armour: number,
  attackers: Piece['side'],
  { easySteps }: Pick<Options, 'easySteps'>,
): Defence {
  const isStepped = side === 'heroes' && attackers === 'overlord';
  return {
    armour,
    fear: traits.frightens ?? 0,
    isStealthy: Boolean(traits.stealthy),
    isInvulnerable: Boolean(traits.invulnerable),
    takesPierce: !traits.resistsPierce,
    takesSorcery: !traits.resistsSorcery,
    steps: isStepped ? (easySteps ? 'easy' : 'usual') : null,
  };
}

/** How many times each of the surge options is bought. */
export type Purchases = readonly number[];

export interface Spending extends Modifiers {
  cost: number;
}

export function spendingOf({ options }: Terms, purchases: Purchases): Spending {
  const spending = { cost: 0, damage: 0, range: 0, surges: 0, pierce: 0, sorcery: 0 };
  for (const [index, { cost, bonus }] of options.entries()) {
    const times = purchases[index] ?? 0;
    spending.cost += cost * times;
    spending.damage += bonus.damage * times;
    spending.range += bonus.range * times;
    spending.pierce += bonus.pierce * times;
    spending.sorcery += bonus.sorcery * times;
  }
  return spending;
}

/** Every way to spend at most so many surges. */
export function purchasesWithin(terms: Terms, surges: number, index = 0): Purchases[] {
  const option = terms.options[index];
  if (!option) return [[]];
  const most = Math.min(Math.floor(surges / option.cost), option.repeats ? Infinity : 1);
  const combinations: Purchases[] = [];
  for (let times = most; times >= 0; times--) {
    for (const rest of purchasesWithin(terms, surges - times * option.cost, index + 1))
      combinations.push([times, ...rest]);
  }
  return combinations;
}

/** A roll with its surges spent, before any victim is looked at. */
export interface Thrown {
  failure: 'miss' | 'blank' | 'fear' | 'range' | null;
  /** With the enhancements and Sorcery that it needs, as far as they go. */
  range: number;
  /** Those that are not spent at all. */
  surgesLeft: number;
  damage: number;
  pierce: number;
  /** The enhancements and Sorcery that range has left for damage, and the same against one who resists Sorcery. */
  spare: number;
  spareWithoutSorcery: number;
}

/** `toll` is the surges that Fear takes, and `needed` is 0 where range is ignored. */
export function throwOf(terms: Terms, totals: Totals, spent: Spending, toll: number, needed: number): Thrown {
  const { bonus, perSurge } = terms;
  const surges = totals.surges + bonus.surges;
  const isFeared = spent.cost + toll > surges;
  const surgesLeft = surges - spent.cost - (isFeared ? 0 : toll);

  const sorcery = bonus.sorcery + spent.sorcery;
  const flexible = totals.enhancements + sorcery;
  const rolledRange = totals.range + bonus.range + spent.range + perSurge.range * surgesLeft;
  const stretch = needed === 0 ? 0 : Math.min(flexible, Math.max(0, needed - rolledRange));
  const range = rolledRange + stretch;
  return {
    failure: failureOf(terms, totals, isFeared, needed > 0 && range < needed),
    range,
    surgesLeft,
    damage: totals.damage + spent.damage + perSurge.damage * surgesLeft,
    pierce: spent.pierce,
    spare: flexible - stretch,
    // Sorcery goes to range before enhancements do.
    spareWithoutSorcery: flexible - Math.max(stretch, sorcery),
  };
}

function failureOf(terms: Terms, totals: Totals, isFeared: boolean, isShort: boolean): Thrown['failure'] {
  if (totals.miss) return 'miss';
  if (totals.blank && terms.bashing) return 'blank';
  if (isFeared) return 'fear';
  return isShort ? 'range' : null;
}

/** One victim's sum. */
export interface Sum {
  damage: number;
  /** The enhancements and Sorcery that went into it. */
  spare: number;
  armour: number;
  pierce: number;
  pastArmour: number;
  /** After the steps of V6.1, where they apply. */
  wounds: number;
}

/** `bonus` is the attacker's against this very victim. */
export function sumAgainst(thrown: Thrown, bonus: Modifiers, defence: Defence): Sum {
  const { armour, steps } = defence;
  const spare = defence.takesSorcery ? thrown.spare : thrown.spareWithoutSorcery;
  const damage = Math.max(0, thrown.damage + bonus.damage + spare);
  const pierce = defence.takesPierce ? Math.min(armour, bonus.pierce + thrown.pierce) : 0;
  const pastArmour = Math.max(0, damage - (armour - pierce));
  const wounds = steps ? woundsBySteps(pastArmour, steps === 'easy') : pastArmour;
  return { damage, spare, armour, pierce, pastArmour, wounds: defence.isInvulnerable ? 0 : wounds };
}

/** V7.8: what is left of an attack's wounds on one who shrugs some off. */
export const woundsFelt = (dealt: number, { shrugsOff = 0 }: Piece['traits']): number =>
  Math.max(Math.min(dealt, 1), dealt - shrugsOff);
