import { areAdjacent } from '../../board/ground.ts';
import { cellsOf } from '../figures/stats.ts';
import type { Ability } from './ability.ts';

/** V7.3 */
export const closeMagicPierce: Ability = {
  attacking(bonus, { state, owner, rank }, { type, victim }) {
    if (type !== 'magic' || !victim || victim.side === owner.side) return;
    if (areAdjacent(state, cellsOf(state, owner), cellsOf(state, victim))) bonus.pierce += rank;
  },
};
