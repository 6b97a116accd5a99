import { armourTierAt, tierIndexAt } from '../../model/cards.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { addedTo } from '../powers/presence.ts';
import { speedWith, wornArmour } from './equipment.ts';
import { bossOf, cardOf, isHarried, isHero, monsterCard, wornBy } from './stats.ts';

export function armourOf(state: DungeonState, figure: Figure): number {
  const extra = addedTo(state, figure, 'armour');
  if (isHero(figure)) return Math.max(0, wornArmour(cardOf(state, figure.id), wornBy(state, figure)) + extra);
  const printed = monsterCard(state, figure).armour[armourTierAt(state.setup.level)];
  return Math.max(
    0,
    printed + extra + (bossOf(state, figure)?.extraArmour ?? 0) - Number(isHarried(state, figure)),
  );
}

export function speedOf(state: DungeonState, figure: Figure): number {
  const extra = addedTo(state, figure, 'speed');
  if (isHero(figure)) return Math.max(0, speedWith(cardOf(state, figure.id), wornBy(state, figure)) + extra);
  return Math.max(0, monsterCard(state, figure).speed[tierIndexAt(state.setup.level)] + extra);
}
