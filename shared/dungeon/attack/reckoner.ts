import type { AbilityId } from '../../content/vocabulary.ts';
import type { Bonus } from '../abilities/ability.ts';
import { ABILITIES } from '../abilities/index.ts';
import { type Ranks, ranksAt } from '../content.ts';
import type { Totals } from '../dice.ts';
import { armourOf, isHero } from '../figures/stats.ts';
import type { DungeonState, Figure } from '../state.ts';
import type { Arm } from './arm.ts';
import { fullBonus, noBonus, ownBonus } from './bonus.ts';
import { woundsBySteps } from './steps.ts';

/** How many times each of the weapon's surge options is bought. */
export type Purchases = readonly number[];

/** One victim's sum. */
export interface Harm {
  victim: Figure;
  damage: number;
  armour: number;
  pierce: number;
  pastArmour: number;
  /** After the steps of V6.1, where they apply. */
  wounds: number;
}

export interface Reckoning {
  purchases: Purchases;
  /** With the enhancements and Sorcery that it needs, as far as they go. */
  range: number;
  hits: boolean;
  /** The enhancements and Sorcery that are left for damage. */
  spare: number;
  harms: Harm[];
}

interface Option {
  cost: number;
  ranks: Ranks;
  bonus: Bonus;
  repeats: boolean;
}

/** The sums of one attack, for any roll and any use of its surges. */
export class Reckoner {
  readonly attacker: Figure;
  readonly options: Option[];
  private readonly arm: Arm;
  private readonly range: number;
  private readonly bonus: Bonus;
  private readonly targets: { victim: Figure; bonus: Bonus; armour: number }[];
  private readonly easySteps: boolean;
  private readonly purchasesBySurges = new Map<number, Purchases[]>();

  constructor(state: DungeonState, attacker: Figure, shot: { arm: Arm; victims: Figure[]; range: number }) {
    const { arm, victims, range } = shot;
    const against = (victim: Figure | null): Bonus =>
      fullBonus(state, arm.ranks, { attacker, type: arm.type, victim });
    this.attacker = attacker;
    this.arm = arm;
    this.range = range;
    this.easySteps = state.options.easySteps;
    this.bonus = against(null);
    this.targets = victims.map((victim) => ({
      victim,
      bonus: against(victim),
      armour: armourOf(state, victim),
    }));
    this.options = arm.surgeOptions.map(({ cost, gives }) => {
      const ranks = ranksAt(state.setup.level, gives);
      const bonus = ownBonus(state, ranks, { attacker, type: arm.type, victim: null });
      return { cost, ranks, bonus, repeats: [...ranks.keys()].some((id) => ABILITIES[id].stacks) };
    });
  }

  surgesIn(totals: Totals): number {
    return totals.surges + this.bonus.surges;
  }

  /** Every way to spend at most the roll's surges. */
  affordable(totals: Totals): Purchases[] {
    const surges = this.surgesIn(totals);
    const purchases = this.purchasesBySurges.get(surges) ?? this.combine(0, surges);
    this.purchasesBySurges.set(surges, purchases);
    return purchases;
  }

  /** The abilities that these purchases add, with their ranks. */
  bought(purchases: Purchases): Ranks {
    const ranks: Ranks = new Map();
    for (const [index, option] of this.options.entries()) {
      const times = purchases[index] ?? 0;
      for (const [id, rank] of times > 0 ? option.ranks : [])
        ranks.set(id, (ranks.get(id) ?? 0) + rank * times);
    }
    return ranks;
  }

  abilitiesWith(purchases: Purchases): AbilityId[] {
    return [...new Set([...this.arm.ranks.keys(), ...this.bought(purchases).keys()])].sort();
  }

  reckon(totals: Totals, purchases: Purchases): Reckoning {
    const extra = this.bonusOf(purchases);
    const flexible = totals.enhancements + this.bonus.sorcery + extra.sorcery;
    const rolledRange = totals.range + this.bonus.range + extra.range;
    const stretch = this.range === 0 ? 0 : Math.min(flexible, Math.max(0, this.range - rolledRange));
    const range = rolledRange + stretch;
    const spare = flexible - stretch;
    const hits = !totals.miss && (this.range === 0 || range >= this.range);
    const harms = (hits ? this.targets : []).map(({ victim, bonus, armour }): Harm => {
      const damage = Math.max(0, totals.damage + bonus.damage + extra.damage + spare);
      const pierce = Math.min(armour, bonus.pierce + extra.pierce);
      const pastArmour = Math.max(0, damage - (armour - pierce));
      const isStepped = isHero(victim) && !isHero(this.attacker);
      const wounds = isStepped ? woundsBySteps(pastArmour, this.easySteps) : pastArmour;
      return { victim, damage, armour, pierce, pastArmour, wounds };
    });
    return { purchases, range, hits, spare, harms };
  }

  private bonusOf(purchases: Purchases): Bonus {
    const sum = noBonus();
    for (const [index, { bonus }] of this.options.entries()) {
      const times = purchases[index] ?? 0;
      sum.damage += bonus.damage * times;
      sum.range += bonus.range * times;
      sum.pierce += bonus.pierce * times;
      sum.sorcery += bonus.sorcery * times;
    }
    return sum;
  }

  private combine(index: number, surges: number): Purchases[] {
    const option = this.options[index];
    if (!option) return [[]];
    const most = Math.min(Math.floor(surges / option.cost), option.repeats ? Infinity : 1);
    const combinations: Purchases[] = [];
    for (let times = most; times >= 0; times--) {
      for (const rest of this.combine(index + 1, surges - times * option.cost))
        combinations.push([times, ...rest]);
    }
    return combinations;
  }
}
