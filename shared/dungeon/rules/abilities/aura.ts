import { areAdjacent } from '../../board/ground.ts';
import { cellsOf } from '../figures/stats.ts';
import type { Ability } from './ability.ts';

export const aura: Ability = {
  harms: ({ state, owner, rank }, cells) => (areAdjacent(state, cellsOf(state, owner), cells) ? rank : 0),
};
