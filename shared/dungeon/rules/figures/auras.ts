import type { Cell } from '../../../grid/cell.ts';
import { areAdjacent } from '../../board/ground.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { isImmune, sumOfRanks } from '../abilities/held.ts';
import { cellsOf, enemiesOf } from './stats.ts';

export interface Aura {
  owner: Figure;
  rank: number;
}

/** The enemies whose mere presence hurts this figure. */
export function aurasAgainst(state: DungeonState, figure: Figure): Aura[] {
  if (isImmune(state, figure, 'aura')) return [];
  return enemiesOf(state, figure)
    .map((owner) => ({ owner, rank: sumOfRanks(state, owner, 'scorches') }))
    .filter(({ rank }) => rank > 0);
}

/** The wounds for stepping onto these cells, or for spending a turn there. */
export const auraWounds = (state: DungeonState, { owner, rank }: Aura, cells: readonly Cell[]): number =>
  areAdjacent(state, cellsOf(state, owner), cells) ? rank : 0;
