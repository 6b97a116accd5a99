import type { Cell } from '../../grid/cell.ts';
import type { TrapKind } from '../model/scenario/vocabulary.ts';
import type { DungeonState, Figure, Trap } from '../model/state.ts';
import type { Terrain } from '../model/terrain.ts';
import { hasTrait } from '../rules/abilities/held.ts';
import { cellsOf, isHero } from '../rules/figures/stats.ts';
import { isOutdoors, terrainAt } from './ground.ts';

/** The terrain that acts on a figure on these cells. Its whole base must be on it. */
export function groundUnder(
  state: DungeonState,
  figure: Figure,
  cells: readonly Cell[],
): Terrain | undefined {
  const ground = terrainAt(state, cells[0] ?? figure.place.cell);
  if (!ground || !cells.every((cell) => terrainAt(state, cell) === ground)) return undefined;
  if (hasTrait(state, figure, 'flies')) return undefined;
  return ground === 'ice' && hasTrait(state, figure, 'treadsIce') ? undefined : ground;
}

export const isInPit = (state: DungeonState, figure: Figure): boolean =>
  groundUnder(state, figure, cellsOf(state, figure)) === 'pit';

const LIVE_TRAPS: readonly TrapKind[] = ['blades', 'darts', 'lava'];

/** The traps that stay on the map, and that any part of any base sets off. */
export function liveTrapsUnder(state: DungeonState, cells: readonly Cell[]): Trap[] {
  return state.traps.filter(
    (trap) => LIVE_TRAPS.includes(trap.kind) && cells.some((cell) => trap.cells.includes(cell)),
  );
}

/** V6.14: monsters that fly soar outdoors. */
export const soars = (state: DungeonState, figure: Figure): boolean =>
  isOutdoors(state) && !isHero(figure) && hasTrait(state, figure, 'flies');

/** It soars, and has not swooped down for an attack. */
export const isAloft = (state: DungeonState, figure: Figure): boolean =>
  soars(state, figure) && state.swooperId !== figure.id;

/** By its own ability, or by one space of its base among trees. */
export function isCloaked(state: DungeonState, figure: Figure): boolean {
  if (hasTrait(state, figure, 'cloaks')) return true;
  return cellsOf(state, figure).some((cell) => terrainAt(state, cell) === 'tree') && !soars(state, figure);
}
