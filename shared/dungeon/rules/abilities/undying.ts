import { message } from '../../model/messages/index.ts';
import { powerRoll, rolledTotals } from '../dice.ts';
import { cellsOf, isHero, nameOf } from '../figures/stats.ts';
import type { Ability } from './ability.ts';

export const undying: Ability = {
  dying(step, monster) {
    if (isHero(monster) || monster.revived) return;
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
