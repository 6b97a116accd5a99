import type { DungeonView, FigureView } from '../../view/schema.ts';
import { tokensOn } from '../figures.ts';
import { canWalk, mustChoose } from '../turn.ts';

export interface Means {
  movement: number;
  attacks: number;
  /** It may walk or attack, but not both. */
  chooses: boolean;
}

/** What a monster has left to spend in this turn of the overlord's. */
export function meansOf({ turn }: DungeonView, monster: FigureView): Means {
  const walks = canWalk(monster);
  if (monster.done) return { movement: 0, attacks: 0, chooses: false };
  if (turn?.figureId === monster.id)
    return { movement: walks ? turn.movement : 0, attacks: turn.attacks, chooses: mustChoose(turn) };
  const isStunned = tokensOn(monster, 'stun') > 0;
  if (isStunned && monster.rank === 'normal') return { movement: 0, attacks: 0, chooses: false };
  const attacks = 1 + (monster.traits.attacksAgain ?? 0);
  return { movement: walks ? monster.speed : 0, attacks, chooses: isStunned };
}
