import type { Cell } from '../../grid/cell.ts';
import { footprint, innerEdges, isSmall, type Place, type Size } from '../../grid/footprint.ts';
import { type Terrain, terrainRules } from '../model/terrain.ts';
import { ignoresTerrain, type Traits } from '../model/traits.ts';
import type { Ground, KnownTrap, Piece } from './board.ts';

/** The whole base lies on explored floor, with no wall or closed door through it. */
export function fitsOn(ground: Ground, size: Size, place: Place): boolean {
  if (isSmall(size)) return ground.isExplored(place.cell);
  return footprint(size, place).every(ground.isExplored) && !innerEdges(size, place).some(ground.isShut);
}

/** The terrain that acts on a figure on these cells. Its whole base must be on it. */
export function terrainUnder(ground: Ground, traits: Traits, cells: readonly Cell[]): Terrain | undefined {
  const terrain = ground.terrainAt(cells[0] ?? 0);
  if (!terrain || !cells.every((cell) => ground.terrainAt(cell) === terrain)) return undefined;
  return ignoresTerrain(traits, terrainRules(terrain)) ? undefined : terrain;
}

/** The traps that stay on the map, and that any part of any base sets off, with about the wounds that they deal. */
export const LIVE_TRAP_HARM: Partial<Record<KnownTrap, number>> = { blades: 2.5, darts: 1, lava: 3 };

/** V6.14: monsters that fly soar outdoors. */
export const soarsOver = (ground: Ground, { side, traits }: Pick<Piece, 'side' | 'traits'>): boolean =>
  ground.outdoor && side === 'overlord' && Boolean(traits.flies);

/** By a trait of its own, or by one space of its base among trees. */
export function isCloaked(ground: Ground, piece: Piece, cells = piece.cells): boolean {
  if (piece.traits.cloaks) return true;
  return cells.some((cell) => terrainRules(ground.terrainAt(cell)).cloaks) && !soarsOver(ground, piece);
}
