import { Lookout } from '../../board/sight.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { cellsOf, enemiesOf, isHero, isSwallowed } from '../figures/stats.ts';
import type { Ability } from './ability.ts';

function watchersOf(state: DungeonState, owner: Figure): string[] {
  const sees = (enemy: Figure): boolean =>
    new Lookout(state, enemy, 'attack').sees(cellsOf(state, enemy), owner.place.cell);
  return enemiesOf(state, owner)
    .filter(sees)
    .map(({ id }) => id);
}

/** Those who saw the figure as the turn began: its own, or the overlord's for a hero who strikes in it. */
function seenAtTurnStart(state: DungeonState, owner: Figure): readonly string[] | undefined {
  if (isHero(owner) && state.phase === 'overlord') return owner.seenBy;
  return [state.turn, ...state.suspended].find((turn) => turn?.figureId === owner.id)?.seenBy;
}

/** V7.9 */
export const unseenStrike: Ability = {
  turnStarted({ state }, { owner }) {
    if (state.turn) state.turn.seenBy = watchersOf(state, owner);
  },
  overlordTurnStarted({ state }, hero) {
    hero.seenBy = watchersOf(state, hero);
  },
  attacking(bonus, { state, owner, rank }, { victim }) {
    if (!victim || victim.side === owner.side || isSwallowed(owner)) return;
    const seenBy = seenAtTurnStart(state, owner);
    if (seenBy && !seenBy.includes(victim.id)) bonus.damage += rank;
  },
};
