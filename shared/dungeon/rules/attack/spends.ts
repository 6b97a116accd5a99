import type { AbilityId } from '../../model/content/vocabulary.ts';
import { ABILITY_ROWS, actsOnHit } from '../../model/powers/abilities.ts';
import type { Figure } from '../../model/state.ts';
import type { Totals } from '../dice.ts';
import type { Reckoner, Reckoning } from './reckoner.ts';

/** An effect such as Stun is recommended over one wound, but not over two. */
const EFFECT_WORTH = 1.1;
const KILL_WORTH = 10;

export interface Spend extends Reckoning {
  /** Life taken from enemies, less life taken from friends. */
  gain: number;
  kills: number;
  /** Bought abilities that are no plain number and that can still matter, once for each rank of one that stacks. */
  effects: AbilityId[];
}

function appraise(reckoner: Reckoner, reckoning: Reckoning): Spend {
  const sign = (victim: Figure): number => (victim.side === reckoner.attacker.side ? -1 : 1);
  const { harms, purchases } = reckoning;
  const hitsSurvivor = harms.some(({ kills, damage }) => damage > 0 && !kills);
  return {
    ...reckoning,
    gain: harms.reduce((sum, { victim, wounds }) => sum + sign(victim) * Math.min(wounds, victim.life), 0),
    kills: harms.reduce((sum, { victim, kills }) => sum + (kills ? sign(victim) : 0), 0),
    effects: [...reckoner.bought(purchases)].flatMap(([id, rank]) => {
      const { stacks, worth } = ABILITY_ROWS[id];
      const matters = actsOnHit(id) ? hitsSurvivor : worth !== undefined && !reckoning.failure;
      return matters ? new Array<AbilityId>(stacks ? rank : 1).fill(id) : [];
    }),
  };
}

export const worthOf = (spend: Spend): number =>
  spend.kills * KILL_WORTH +
  spend.gain +
  spend.effects.reduce((sum, id) => sum + (ABILITY_ROWS[id].worth ?? EFFECT_WORTH), 0);

const timesIn = ({ effects }: Spend, id: AbilityId): number => effects.filter((each) => each === id).length;

const isAsGoodAs = (spend: Spend, other: Spend): boolean =>
  spend.gain >= other.gain &&
  spend.kills >= other.kills &&
  other.effects.every((id) => timesIn(spend, id) >= timesIn(other, id));

/** The uses of a roll's surges that no other use beats in every way, the best first. */
export function sensibleSpends(reckoner: Reckoner, totals: Totals): Spend[] {
  const spends = reckoner
    .affordable(totals)
    .map((purchases) => appraise(reckoner, reckoner.reckon(totals, purchases)));
  const kept: Spend[] = [];
  for (const spend of spends.sort(
    (a, b) => worthOf(b) - worthOf(a) || Number(!b.failure) - Number(!a.failure),
  )) {
    if (!kept.some((better) => isAsGoodAs(better, spend))) kept.push(spend);
  }
  return kept;
}
