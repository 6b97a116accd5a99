import { Lookout } from '../board/sight.ts';
import { cellsOf, enemiesOf, isSwallowed } from '../figures/stats.ts';
import type { Figure } from '../state.ts';
import type { Ability } from './ability.ts';

/** V7.9 */
export const unseenStrike: Ability = {
  turnStarted({ state }, { owner }) {
    const sees = (enemy: Figure): boolean =>
      new Lookout(state, enemy, 'attack').sees(cellsOf(state, enemy), owner.place.cell);
    if (state.turn)
      state.turn.seenBy = enemiesOf(state, owner)
        .filter(sees)
        .map(({ id }) => id);
  },
  attacking(bonus, { state: { turn }, owner, rank }, { victim }) {
    if (turn?.figureId !== owner.id || !victim || victim.side === owner.side || isSwallowed(owner)) return;
    if (!turn.seenBy.includes(victim.id)) bonus.damage += rank;
  },
};
