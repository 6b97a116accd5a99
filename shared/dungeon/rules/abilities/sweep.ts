import { cellsAround } from '../../../grid/cell.ts';
import { isExplored } from '../../board/ground.ts';
import { reachOf } from '../attack/arm.ts';
import { cellsOf } from '../figures/stats.ts';
import type { Ability } from './ability.ts';

export const sweep: Ability = {
  area: {
    shape: 'ring',
    aims: ({ owner }) => [owner.place.cell],
    templateAt({ state, owner }, aim, arm, lookout) {
      if (aim !== owner.place.cell || arm.type !== 'melee') return null;
      const base = cellsOf(state, owner);
      const around = new Set(base.flatMap((cell) => cellsAround(cell, reachOf(arm))));
      const cells = [...around].filter(
        (cell) => !base.includes(cell) && isExplored(state, cell) && lookout.sees(base, cell),
      );
      return { cells, sparesFriends: true };
    },
  },
};
