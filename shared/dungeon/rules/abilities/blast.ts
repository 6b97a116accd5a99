import { groundOf } from '../../board/state-ground.ts';
import { burst, canBurstOn } from '../../board/templates.ts';
import { reachOf } from '../attack/arm.ts';
import { cellsOf, enemiesOf } from '../figures/stats.ts';
import type { Ability } from './ability.ts';

export const blast: Ability = {
  area: {
    shape: 'burst',
    aims({ state, owner, rank }) {
      const enemyCells = enemiesOf(state, owner).flatMap((enemy) => cellsOf(state, enemy));
      return [
        ...new Set([...enemyCells, ...enemyCells.flatMap((cell) => burst(groundOf(state), cell, rank))]),
      ];
    },
    templateAt({ state, owner, rank }, centre, arm, lookout) {
      if (!canBurstOn(groundOf(state), centre)) return null;
      const line = lookout.bestLine(cellsOf(state, owner), [centre]);
      if (line.blockedAt !== null || line.range > reachOf(arm)) return null;
      return { cells: burst(groundOf(state), centre, rank), centre, line };
    },
  },
};
