import type { AbilityRanks } from '../../model/content/schema.ts';
import {
  type AbilityId,
  type AttackType,
  type DieId,
  TIERS,
  type Tier,
} from '../../model/content/vocabulary.ts';
import { Memo, perObject } from '../memo.ts';
import { type DieFaces, type Throw, throwsOf } from './dice.ts';

export type Ranks = Partial<Record<AbilityId, number>>;

export interface ArmSpec {
  type: AttackType;
  dice: DieId[];
  ranks: Ranks;
  surges: { cost: number; gives: Ranks }[];
}

export function ranksAt(tier: Tier, ...sources: (AbilityRanks | undefined)[]): Ranks {
  const ranks: Ranks = {};
  for (const source of sources) {
    for (const [id, value] of Object.entries(source ?? {}) as [AbilityId, number | number[]][]) {
      const rank = typeof value === 'number' ? value : (value[TIERS.indexOf(tier)] ?? 0);
      if (rank > 0) ranks[id] = (ranks[id] ?? 0) + rank;
    }
  }
  return ranks;
}

/** A way of attacking, and the damage that it can be expected to deal. */
export class Arm {
  readonly type: AttackType;
  readonly ranks: Ranks;
  readonly spec: ArmSpec;
  private readonly throws: Throw[];
  private readonly spreads = new Memo<number, number[]>(Infinity);

  constructor(faces: DieFaces, spec: ArmSpec) {
    this.type = spec.type;
    this.ranks = spec.ranks;
    this.spec = spec;
    this.throws = throwsOf(faces, spec.dice);
  }

  rank(ability: AbilityId): number {
    return this.ranks[ability] ?? 0;
  }

  /** The chance of each amount of damage, at that range and against that much Fear. The rest is a miss. */
  spread(range: number, fear: number): readonly number[] {
    return this.spreads.get(range * 100 + fear, () => {
      const chances: number[] = [];
      for (const each of this.throws) {
        const damage = this.damageOf(each, range, fear);
        if (damage === null) continue;
        while (chances.length <= damage) chances.push(0);
        chances[damage] = (chances[damage] ?? 0) + each.chance;
      }
      return chances;
    });
  }

  private damageOf(thrown: Throw, range: number, fear: number): number | null {
    const surges = thrown.surges + this.rank('surges') - fear;
    if (surges < 0) return null;
    const both = this.rank('command') + (this.rank('darkPrayer') > 0 ? surges : 0);
    const flexible = thrown.enhancements + this.rank('sorcery');
    const lacking = Math.max(0, range - thrown.range - this.rank('range') - both);
    const flat =
      thrown.damage + this.rank('damage') + both + (this.type === 'magic' ? this.rank('magicDamage') : 0);
    let best: number | null = null;
    for (let onRange = 0; onRange <= (lacking > 0 ? surges : 0); onRange++) {
      const spare = flexible - Math.max(0, lacking - this.bought(onRange, 'range'));
      if (spare >= 0) best = Math.max(best ?? 0, flat + spare + this.bought(surges - onRange, 'damage'));
    }
    return best;
  }

  /** The most that so many surges buy, from any one option. */
  private bought(surges: number, wanted: 'range' | 'damage'): number {
    return this.spec.surges.reduce((most, { cost, gives }) => {
      const each =
        (gives[wanted] ?? 0) + (gives.sorcery ?? 0) + (wanted === 'damage' ? (gives.pierce ?? 0) / 2 : 0);
      return Math.max(most, Math.floor(Math.floor(surges / cost) * each));
    }, 0);
  }
}

const armsByDice = perObject((_faces: DieFaces) => new Memo<string, Arm>(2000));

/** `key` must tell this arm from any other. Its spec is only made the first time. */
export function armFrom(faces: DieFaces, key: string, spec: () => ArmSpec): Arm {
  return armsByDice(faces).get(key, () => new Arm(faces, spec()));
}
