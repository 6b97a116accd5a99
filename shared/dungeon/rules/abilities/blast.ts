import { memo } from '../../../core/memo.ts';
import { type Cell, cellsAround } from '../../../grid/cell.ts';
import { canSee, type SightMap } from '../../../grid/sight.ts';
import { isExplored, isShut, isWalledUp, terrainAt } from '../../board/ground.ts';
import { blocksSight } from '../../board/sight.ts';
import type { DungeonState } from '../../model/state.ts';
import { reachOf } from '../attack/arm.ts';
import { cellsOf, enemiesOf } from '../figures/stats.ts';
import type { Ability } from './ability.ts';

const burstsMemo = memo<Map<string, Cell[]>>();

/** Within the radius and in sight of the centre. Figures do not block. */
function burst(state: DungeonState, centre: Cell, radius: number): Cell[] {
  const known = burstsMemo(
    state.setup,
    [state.tiles, state.sealed, state.doors, state.terrain, state.rollers],
    () => new Map(),
  );
  const key = `${centre}:${radius}`;
  const map: SightMap = {
    blocksCell: (cell) => blocksSight(state, cell),
    blocksEdge: (edge) => isShut(state, edge),
  };
  const cells =
    known.get(key) ??
    cellsAround(centre, radius).filter((cell) => isExplored(state, cell) && canSee(map, centre, cell));
  known.set(key, cells);
  return cells;
}

export const blast: Ability = {
  area: {
    aims({ state, owner, rank }) {
      const enemyCells = enemiesOf(state, owner).flatMap((enemy) => cellsOf(state, enemy));
      return [...new Set([...enemyCells, ...enemyCells.flatMap((cell) => burst(state, cell, rank))])];
    },
    templateAt({ state, owner, rank }, centre, arm, lookout) {
      if (!isExplored(state, centre) || terrainAt(state, centre) === 'rubble' || isWalledUp(state, centre))
        return null;
      const line = lookout.bestLine(cellsOf(state, owner), [centre]);
      if (line.blockedAt !== null || line.range > reachOf(arm)) return null;
      return { cells: burst(state, centre, rank), centre, line };
    },
  },
};
