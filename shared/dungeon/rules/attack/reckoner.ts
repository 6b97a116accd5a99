import type { Cell } from '../../../grid/cell.ts';
import { type Ranks, ranksAt } from '../../model/cards.ts';
import type { AbilityId } from '../../model/content/vocabulary.ts';
import { ABILITY_ROWS } from '../../model/powers/abilities.ts';
import type { Attack, DungeonState, Figure } from '../../model/state.ts';
import { AREAS } from '../abilities/areas.ts';
import { hasTrait, isImmune, sumOfRanks, traitsIn } from '../abilities/held.ts';
import type { Totals } from '../dice.ts';
import { armourOf } from '../figures/armour-and-speed.ts';
import { isHero } from '../figures/stats.ts';
import type { Arm } from './arm.ts';
import { type Bonus, fullBonus, noBonus, ownBonus } from './bonus.ts';
import { woundsBySteps } from './steps.ts';
import { widenedBy } from './widen.ts';

/** How many times each of the weapon's surge options is bought. */
export type Purchases = readonly number[];

/** One victim's sum. */
export interface Harm {
  victim: Figure;
  damage: number;
  /** The enhancements and Sorcery that went into it. */
  spare: number;
  armour: number;
  pierce: number;
  pastArmour: number;
  /** After the steps of V6.1, where they apply. */
  wounds: number;
  kills: boolean;
}

export interface Reckoning {
  purchases: Purchases;
  /** With the enhancements and Sorcery that it needs, as far as they go. */
  range: number;
  failure: 'miss' | 'blank' | 'fear' | 'range' | null;
  /** The surges that Fear takes. */
  toll: number;
  /** Those that are not spent at all. */
  surgesLeft: number;
  harms: Harm[];
  /** Victims that the stealth die has spared. */
  unseen: Figure[];
  /** The cells of a template that surges have bought. */
  area: Cell[];
}

export interface Laid {
  arm: Arm;
  victims: Figure[];
  range: number;
  /** Where a template that surges buy would lie. Without it, they widen nothing. */
  aim?: Pick<Attack, 'target' | 'area'> | undefined;
}

interface Option {
  cost: number;
  ranks: Ranks;
  bonus: Bonus;
  repeats: boolean;
  widens: boolean;
}

interface Target {
  victim: Figure;
  bonus: Bonus;
  armour: number;
  /** The wounds that put it out of the game. */
  lethal: number;
  fear: number;
  isStealthy: boolean;
  takesPierce: boolean;
  takesSorcery: boolean;
}

interface Caught {
  targets: Target[];
  area: Cell[];
}

/** V2.2 */
export const isPraying = (state: DungeonState, attacker: Figure, arm: Arm): boolean =>
  traitsIn(arm.ranks).has('prays') || hasTrait(state, attacker, 'prays');

/** The sums of one attack, for any roll and any use of its surges. */
export class Reckoner {
  readonly attacker: Figure;
  readonly options: Option[];
  private readonly state: DungeonState;
  private readonly laid: Laid;
  private readonly bonus: Bonus;
  private readonly perSurge = { damage: 0, range: 0 };
  private readonly asAimed: Caught;
  private readonly purchasesBySurges = new Map<number, Purchases[]>();

  constructor(state: DungeonState, attacker: Figure, laid: Laid) {
    const { arm } = laid;
    const engagement = { attacker, type: arm.type, weapon: arm.id, victim: null };
    this.state = state;
    this.attacker = attacker;
    this.laid = laid;
    this.bonus = fullBonus(state, arm.ranks, engagement);
    if (isPraying(state, attacker, arm)) this.perSurge = { damage: 1, range: 1 };
    this.asAimed = { targets: laid.victims.map((victim) => this.targetOf(victim)), area: [] };
    this.options = arm.surgeOptions.map(({ cost, gives }) => {
      const ranks = ranksAt(state.setup.level, gives);
      const abilities = [...ranks.keys()];
      return {
        cost,
        ranks,
        bonus: ownBonus(state, ranks, engagement),
        repeats: abilities.some((id) => ABILITY_ROWS[id].stacks),
        widens: abilities.some((id) => AREAS[id]),
      };
    });
  }

  /** All that its sums depend on, so that the odds of a like attack need not be worked out again. */
  get signature(): string {
    const { laid, bonus, perSurge, options, asAimed, state } = this;
    const targets = asAimed.targets.map(({ victim, ...numbers }) => [this.isStepped(victim), numbers]);
    const prices = options.map(({ cost, bonus: bought, repeats }) => [cost, bought, repeats]);
    return JSON.stringify([
      laid.range,
      laid.arm.bashing,
      state.options.easySteps,
      bonus,
      perSurge,
      prices,
      targets,
    ]);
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
    const ranks = new Map<AbilityId, number>();
    for (const [index, option] of this.options.entries()) {
      const times = purchases[index] ?? 0;
      for (const [id, rank] of times > 0 ? option.ranks : [])
        ranks.set(id, (ranks.get(id) ?? 0) + rank * times);
    }
    return ranks;
  }

  abilitiesWith(purchases: Purchases): AbilityId[] {
    return [...new Set([...this.laid.arm.ranks.keys(), ...this.bought(purchases).keys()])].sort();
  }

  reckon(totals: Totals, purchases: Purchases): Reckoning {
    const needed = this.laid.range;
    const surges = this.surgesIn(totals);
    const { extra, cost } = this.priced(purchases);
    const { targets, area } = this.caughtWith(purchases);
    const toll = targets.reduce((sum, { fear }) => sum + fear, 0);

    const isFeared = cost + toll > surges;
    const surgesLeft = surges - cost - (isFeared ? 0 : toll);

    const sorcery = this.bonus.sorcery + extra.sorcery;
    const rolledRange = totals.range + this.bonus.range + extra.range + this.perSurge.range * surgesLeft;
    const stretch =
      needed === 0 ? 0 : Math.min(totals.enhancements + sorcery, Math.max(0, needed - rolledRange));
    const range = rolledRange + stretch;
    const failure = this.failureOf(totals, isFeared, needed > 0 && range < needed);

    const harms: Harm[] = [];
    const unseen: Figure[] = [];
    const rolledDamage = totals.damage + extra.damage + this.perSurge.damage * surgesLeft;
    for (const target of failure ? [] : targets) {
      // Sorcery goes to range before enhancements do.
      const spare =
        totals.enhancements + sorcery - (target.takesSorcery ? stretch : Math.max(stretch, sorcery));
      if (totals.unseen && target.isStealthy) unseen.push(target.victim);
      else harms.push(this.harmTo(target, rolledDamage, spare, extra.pierce));
    }
    return {
      purchases,
      range,
      failure,
      toll,
      surgesLeft,
      harms,
      unseen,
      area,
    };
  }

  private failureOf(totals: Totals, isFeared: boolean, isShort: boolean): Reckoning['failure'] {
    if (totals.miss) return 'miss';
    if (totals.blank && this.laid.arm.bashing) return 'blank';
    if (isFeared) return 'fear';
    return isShort ? 'range' : null;
  }

  private isStepped(victim: Figure): boolean {
    return isHero(victim) && !isHero(this.attacker);
  }

  private harmTo(target: Target, rolledDamage: number, spare: number, boughtPierce: number): Harm {
    const { victim, bonus, armour, lethal } = target;
    const damage = Math.max(0, rolledDamage + bonus.damage + spare);
    const pierce = target.takesPierce ? Math.min(armour, bonus.pierce + boughtPierce) : 0;
    const pastArmour = Math.max(0, damage - (armour - pierce));
    const wounds = this.isStepped(victim)
      ? woundsBySteps(pastArmour, this.state.options.easySteps)
      : pastArmour;
    return { victim, damage, spare, armour, pierce, pastArmour, wounds, kills: wounds >= lethal };
  }

  private targetOf(victim: Figure): Target {
    const { state, attacker } = this;
    const { arm } = this.laid;
    const mercy = isHero(victim) ? 0 : sumOfRanks(state, attacker, 'takesSurrender');
    const bonus = fullBonus(state, arm.ranks, { attacker, type: arm.type, weapon: arm.id, victim });
    return {
      victim,
      bonus,
      armour: Math.max(0, armourOf(state, victim) + bonus.armour),
      lethal: Math.max(1, victim.life - mercy),
      fear: victim.id === attacker.id ? 0 : sumOfRanks(state, victim, 'frightens'),
      isStealthy: hasTrait(state, victim, 'stealthy'),
      takesPierce: !isImmune(state, victim, 'pierce'),
      takesSorcery: !isImmune(state, victim, 'sorcery'),
    };
  }

  private caughtWith(purchases: Purchases): Caught {
    const { arm, aim } = this.laid;
    if (!aim || !this.options.some(({ widens }, index) => widens && purchases[index])) return this.asAimed;
    const widened = widenedBy(this.state, this.attacker, arm, aim, this.bought(purchases));
    return widened
      ? { targets: widened.victims.map((victim) => this.targetOf(victim)), area: widened.cells }
      : this.asAimed;
  }

  private priced(purchases: Purchases): { extra: Bonus; cost: number } {
    const extra = noBonus();
    let cost = 0;
    for (const [index, option] of this.options.entries()) {
      const times = purchases[index] ?? 0;
      cost += option.cost * times;
      extra.damage += option.bonus.damage * times;
      extra.range += option.bonus.range * times;
      extra.pierce += option.bonus.pierce * times;
      extra.sorcery += option.bonus.sorcery * times;
    }
    return { extra, cost };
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
