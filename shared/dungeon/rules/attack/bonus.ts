import type { Ranks } from '../../model/cards.ts';
import type { DungeonState } from '../../model/state.ts';
import type { Bonus, Engagement } from '../abilities/ability.ts';
import { hooksOf } from '../abilities/held.ts';
import { ABILITIES } from '../abilities/index.ts';
import { standingFigures } from '../figures/stats.ts';

export const noBonus = (): Bonus => ({ damage: 0, range: 0, surges: 0, pierce: 0, sorcery: 0, reach: 0 });

/** What these abilities of the attacker's add. */
export function ownBonus(state: DungeonState, ranks: Ranks, engagement: Engagement): Bonus {
  const bonus = noBonus();
  for (const [id, rank] of ranks)
    ABILITIES[id].attacking?.(bonus, { state, owner: engagement.attacker, rank }, engagement);
  return bonus;
}

/** The attacker's own bonus, and what others on the board add. The attacker may be imagined on another space. */
export function fullBonus(state: DungeonState, ranks: Ranks, engagement: Engagement): Bonus {
  const bonus = ownBonus(state, ranks, engagement);
  const { attacker } = engagement;
  const others = standingFigures(state).filter(({ id }) => id !== attacker.id);
  for (const held of hooksOf(state, [attacker, ...others], 'nearAttack')) held.hook(bonus, held, engagement);
  return bonus;
}
