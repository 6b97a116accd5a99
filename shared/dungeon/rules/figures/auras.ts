import type { Cell } from '../../../grid/cell.ts';
import { areAdjacent } from '../../board/ground.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { isImmune, sumOfRanks } from '../abilities/held.ts';
import { familiarsOf } from '../powers/familiars.ts';
import { cellsOf, enemiesOf } from './stats.ts';

export interface Aura {
  owner: Figure;
  rank: number;
  /** The space of the familiar whose aura it is. */
  from?: Cell;
}

/** The enemies whose mere presence hurts this figure. */
export function aurasAgainst(state: DungeonState, figure: Figure): Aura[] {
  if (isImmune(state, figure, 'aura')) return [];
  const auras: Aura[] = [];
  for (const owner of enemiesOf(state, figure)) {
    auras.push({ owner, rank: sumOfRanks(state, owner, 'scorches') });
    for (const { spec, cell } of familiarsOf(state, owner))
      auras.push({ owner, rank: spec.aura ?? 0, from: cell });
  }
  return auras.filter(({ rank }) => rank > 0);
}

/** The wounds for stepping onto these cells, or for spending a turn there. */
export const auraWounds = (
  state: DungeonState,
  { owner, rank, from }: Aura,
  cells: readonly Cell[],
): number => (areAdjacent(state, from === undefined ? cellsOf(state, owner) : [from], cells) ? rank : 0);
