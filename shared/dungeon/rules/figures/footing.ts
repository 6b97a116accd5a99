import type { Cell } from '../../../grid/cell.ts';
import { LIVE_TRAP_HARM, soarsOver, terrainUnder } from '../../board/footing.ts';
import { isOutdoors, trapAt } from '../../board/ground.ts';
import { groundOf } from '../../board/state-ground.ts';
import type { DungeonState, Figure, Trap } from '../../model/state.ts';
import { type Terrain, terrainRules } from '../../model/terrain.ts';
import { cellsOf } from './stats.ts';
import { boardTraitsOf } from './traits.ts';

/** The terrain that acts on a figure on these cells. */
export function groundUnder(
  state: DungeonState,
  figure: Figure,
  cells: readonly Cell[],
): Terrain | undefined {
  return terrainUnder(groundOf(state), boardTraitsOf(state, figure), cells);
}

export const isInPit = (state: DungeonState, figure: Figure): boolean =>
  terrainRules(groundUnder(state, figure, cellsOf(state, figure))).sunken !== undefined;

/** The traps that stay on the map, and that any part of any base sets off. */
export function liveTrapsUnder(state: DungeonState, cells: readonly Cell[]): Trap[] {
  if (!cells.some((cell) => trapAt(state, cell))) return [];
  return state.traps.filter(
    (trap) => trap.kind in LIVE_TRAP_HARM && cells.some((cell) => trap.cells.includes(cell)),
  );
}

export const soars = (state: DungeonState, figure: Figure): boolean =>
  isOutdoors(state) &&
  soarsOver(groundOf(state), { side: figure.side, traits: boardTraitsOf(state, figure) });
