import { armourTierAt, tierIndexAt } from '../../model/cards.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { armourWith, speedWith } from './equipment.ts';
import { ranksOf } from './ranks.ts';
import { bossOf, cardOf, isHarried, isHero, monsterCard, wornBy } from './stats.ts';

export function armourOf(state: DungeonState, figure: Figure): number {
  const extra = ranksOf(state, figure).get('armour') ?? 0;
  if (isHero(figure)) return armourWith(cardOf(state, figure.id), wornBy(state, figure)) + extra;
  const printed = monsterCard(state, figure).armour[armourTierAt(state.setup.level)];
  return Math.max(
    0,
    printed + extra + (bossOf(state, figure)?.extraArmour ?? 0) - Number(isHarried(state, figure)),
  );
}

export function speedOf(state: DungeonState, figure: Figure): number {
  const extra = ranksOf(state, figure).get('speed') ?? 0;
  if (isHero(figure)) return speedWith(cardOf(state, figure.id), wornBy(state, figure)) + extra;
  return monsterCard(state, figure).speed[tierIndexAt(state.setup.level)] + extra;
}
