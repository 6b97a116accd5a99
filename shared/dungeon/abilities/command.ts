import { gapBetween } from '../board/ground.ts';
import { cellsOf } from '../figures/stats.ts';
import type { Ability } from './ability.ts';

const COMMAND_RADIUS = 3;

export const command: Ability = {
  nearAttack(bonus, { state, owner, rank }, { attacker }) {
    if (owner.side !== attacker.side) return;
    if (gapBetween(cellsOf(state, owner), cellsOf(state, attacker)) > COMMAND_RADIUS) return;
    bonus.damage += rank;
    bonus.range += rank;
  },
};
