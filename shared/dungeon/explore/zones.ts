import { type Cell, inReadingOrder } from '../../grid/cell.ts';
import { cellsBeside } from '../../grid/edge.ts';
import { exploredTiles, isExplored, isOpaque } from '../board/ground.ts';
import type { DungeonState } from '../state.ts';

export const isOutdoors = (state: DungeonState): boolean => state.setup.scenario.outdoor;

/** V8.5: each cell that shares a side with an unexplored zone, and the cell beyond. */
function borders(state: DungeonState): { cell: Cell; beyond: Cell }[] {
  if (!isOutdoors(state)) return [];
  return exploredTiles(state)
    .flatMap((tile) => tile.exits)
    .filter(({ edge, beyond }) => !isExplored(state, beyond) && !isOpaque(state, edge))
    .flatMap(({ edge, beyond }) =>
      cellsBeside(edge)
        .filter((cell) => cell !== beyond)
        .map((cell) => ({ cell, beyond })),
    );
}

/** V8.3: the cells on which ending a move reveals a zone. */
export const lookouts = (state: DungeonState): Cell[] =>
  inReadingOrder(new Set(borders(state).map(({ cell }) => cell)));
