import { isWithin } from '../../board/obstacles.ts';
import { message } from '../../model/messages/index.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { powerRoll, rolledTotals } from '../dice.ts';
import { cellsOf, isHero, isObject, isOnBoard, nameOf } from '../figures/stats.ts';
import type { Ability } from './ability.ts';
import { hasTrait, sumOfRanks } from './held.ts';

function staysDead(state: DungeonState, monster: Figure, killer: Figure | null): boolean {
  if (killer && state.attack?.attackerId === killer.id && hasTrait(state, killer, 'killsForGood'))
    return true;
  return state.heroes.filter(isOnBoard).some((hero) => {
    const radius = sumOfRanks(state, hero, 'haltsUndying');
    return radius > 0 && isWithin(state, cellsOf(state, hero), cellsOf(state, monster), radius);
  });
}

export const undying: Ability = {
  dying(step, monster, killer) {
    if (isHero(monster) || isObject(monster) || monster.revived || staysDead(step.state, monster, killer))
      return;
    const title = message('roll.undying', { who: nameOf(step.state, monster) });
    step.queue(powerRoll('overlord', title, 1), {
      kind: 'ability',
      ability: 'undying',
      figureId: monster.id,
    });
  },

  resume(step, monster) {
    const { state } = step;
    if (isHero(monster) || rolledTotals(state).surges === 0) return;
    monster.life = monster.maxLife;
    monster.tokens = {};
    monster.revived = true;
    step.log(
      'log.undying',
      { who: nameOf(state, monster) },
      { kind: 'life', figureId: monster.id, cells: cellsOf(state, monster), change: monster.life },
    );
  },
};
