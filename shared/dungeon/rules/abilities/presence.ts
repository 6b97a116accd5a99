import { isWithin } from '../../board/obstacles.ts';
import { cellsOf } from '../figures/stats.ts';
import { addTokens } from '../figures/tokens.ts';
import type { Ability } from './ability.ts';

const RADIUS = 3;

/** Changes the range and the damage of attacks made near its owner. */
function presence(swaysFriends: boolean, change: (rank: number) => number): Ability['nearAttack'] {
  return (bonus, { state, owner, rank }, { attacker }) => {
    if ((owner.side === attacker.side) !== swaysFriends) return;
    if (!isWithin(state, cellsOf(state, owner), cellsOf(state, attacker), RADIUS)) return;
    bonus.damage += change(rank);
    bonus.range += change(rank);
  };
}

export const command: Ability = { nearAttack: presence(true, (rank) => rank) };

export const blackCurse: Ability = {
  nearAttack: presence(false, () => -1),
  slainBy: (step, killer) => addTokens(step, killer, 'curse', 1),
};
