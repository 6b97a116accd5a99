import { memo } from '../../../core/memo.ts';
import type { Cell } from '../../../grid/cell.ts';
import {
  type Defence,
  defenceOf,
  type Modifiers,
  type Purchases,
  purchasesWithin,
  type Sum,
  spendingOf,
  sumAgainst,
  type Terms,
  type Thrown,
  throwOf,
} from '../../board/sums.ts';
import { type Ranks, ranksAt } from '../../model/cards.ts';
import type { AbilityRanks } from '../../model/content/basics.ts';
import type { AbilityId } from '../../model/content/vocabulary.ts';
import { ABILITY_ROWS } from '../../model/powers/abilities.ts';
import type { Attack, DungeonState, Figure } from '../../model/state.ts';
import { AREAS } from '../abilities/areas.ts';
import { hasTrait, isImmune, sumOfRanks, traitsIn } from '../abilities/held.ts';
import type { Totals } from '../dice.ts';
import { armourOf } from '../figures/armour-and-speed.ts';
import { isHero } from '../figures/stats.ts';
import { boardTraitsOf } from '../figures/traits.ts';
import type { Arm } from './arm.ts';
import { type Bonus, fullBonus, ownBonus } from './bonus.ts';
import { widenedBy } from './widen.ts';

export type { Purchases };

export interface Harm extends Sum {
  victim: Figure;
  kills: boolean;
}

export interface Reckoning {
  purchases: Purchases;
  /** With the enhancements and Sorcery that it needs, as far as they go. */
  range: number;
  failure: Thrown['failure'];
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
  defence: Defence;
  /** The wounds that put it out of the game. */
  lethal: number;
}

interface Caught {
  targets: Target[];
  area: Cell[];
}

/** V2.2 */
export const isPraying = (state: DungeonState, attacker: Figure, arm: Arm): boolean =>
  traitsIn(arm.ranks).has('prays') || hasTrait(state, attacker, 'prays');

const modifiersIn = ({ damage, range, surges, pierce, sorcery }: Bonus): Modifiers => ({
  damage,
  range,
  surges,
  pierce,
  sorcery,
});

const givenMemo = memo<Pick<Option, 'ranks' | 'repeats' | 'widens'>>();

function givenBy(level: number, gives: AbilityRanks): Pick<Option, 'ranks' | 'repeats' | 'widens'> {
  return givenMemo(gives, [level], () => {
    const ranks = ranksAt(level, gives);
    const abilities = [...ranks.keys()];
    return {
      ranks,
      repeats: abilities.some((id) => ABILITY_ROWS[id].stacks),
      widens: abilities.some((id) => AREAS[id]),
    };
  });
}

/** The sums of one attack, for any roll and any use of its surges. */
export class Reckoner {
  readonly attacker: Figure;
  readonly options: Option[];
  readonly terms: Terms;
  private readonly state: DungeonState;
  private readonly laid: Laid;
  private readonly bonus: Bonus;
  private readonly perSurge = { damage: 0, range: 0 };
  private readonly asAimed: Caught;
  private readonly spendsRange: boolean;
  private readonly purchasesBySurges = new Map<number, Purchases[]>();

  constructor(state: DungeonState, attacker: Figure, laid: Laid) {
    const { arm } = laid;
    const engagement = { attacker, type: arm.type, weapon: arm.id, victim: null };
    this.state = state;
    this.attacker = attacker;
    this.laid = laid;
    this.spendsRange = laid.range > 0 && hasTrait(state, attacker, 'rangeToDamage');
    this.bonus = fullBonus(state, arm.ranks, engagement);
    if (laid.aim) this.bonus.surges -= state.attack?.surgesSpent ?? 0;
    if (isPraying(state, attacker, arm)) this.perSurge = { damage: 1, range: 1 };
    this.asAimed = { targets: laid.victims.map((victim) => this.targetOf(victim)), area: [] };
    this.options = arm.surgeOptions.map(({ cost, gives }) => {
      const { ranks, repeats, widens } = givenBy(state.setup.level, gives);
      return { cost, ranks, bonus: ownBonus(state, ranks, engagement), repeats, widens };
    });
    this.terms = {
      bonus: modifiersIn(this.bonus),
      perSurge: this.perSurge,
      options: this.options.map(({ cost, bonus, repeats }) => ({ cost, bonus: modifiersIn(bonus), repeats })),
      bashing: arm.bashing,
    };
  }

  surgesIn(totals: Totals): number {
    return totals.surges + this.bonus.surges;
  }

  /** Every way to spend at most the roll's surges. */
  affordable(totals: Totals): Purchases[] {
    const surges = this.surgesIn(totals);
    const purchases = this.purchasesBySurges.get(surges) ?? purchasesWithin(this.terms, surges);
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
    const { targets, area } = this.caughtWith(purchases);
    const toll = targets.reduce((sum, { defence }) => sum + defence.fear, 0);
    const thrown = throwOf(this.terms, totals, spendingOf(this.terms, purchases), toll, this.laid.range);
    const { range, failure, surgesLeft } = thrown;
    if (this.spendsRange) thrown.damage += Math.max(0, range - this.laid.range);
    const harms: Harm[] = [];
    const unseen: Figure[] = [];
    const doubles = this.options.some(({ ranks }, index) => purchases[index] && ranks.has('doubleDamage'));
    for (const { victim, bonus, defence, lethal } of failure ? [] : targets) {
      const once = sumAgainst(thrown, bonus, defence);
      const sum = doubles
        ? sumAgainst({ ...thrown, damage: thrown.damage + once.damage }, bonus, defence)
        : once;
      if (totals.unseen && defence.isStealthy) unseen.push(victim);
      else harms.push({ victim, ...sum, kills: sum.wounds >= lethal });
    }
    return { purchases, range, failure, toll, surgesLeft, harms, unseen, area };
  }

  targetOf(victim: Figure, area = this.laid.aim?.area): Target {
    const { state, attacker } = this;
    const { arm } = this.laid;
    const mercy = isHero(victim) ? 0 : sumOfRanks(state, attacker, 'takesSurrender');
    const bonus = fullBonus(state, arm.ranks, { attacker, type: arm.type, weapon: arm.id, area, victim });
    const piece = { side: victim.side, traits: boardTraitsOf(state, victim) };
    const armour = Math.max(0, armourOf(state, victim) + bonus.armour);
    const defence = defenceOf(piece, armour, attacker.side, state.options);
    defence.isStealthy ||= arm.ranks.has('unwieldy');
    return {
      victim,
      bonus,
      defence:
        victim.id === attacker.id || isImmune(state, attacker, 'fear') ? { ...defence, fear: 0 } : defence,
      lethal: Math.max(1, victim.life - mercy),
    };
  }

  private caughtWith(purchases: Purchases): Caught {
    const { arm, aim } = this.laid;
    if (!aim || !this.options.some(({ widens }, index) => widens && purchases[index])) return this.asAimed;
    const widened = widenedBy(this.state, this.attacker, arm, aim, this.bought(purchases));
    return widened
      ? {
          targets: widened.victims.map((victim) => this.targetOf(victim, widened.ability)),
          area: widened.cells,
        }
      : this.asAimed;
  }
}
