import type { Place } from '../../../grid/footprint.ts';
import { pathOf, type Trail, trailsWithin } from '../../board/routes.ts';
import { DETOUR_PER_WOUND } from './field.ts';
import type { Scene } from './scene.ts';

export { pathOf, type Trail as Way };

/** Crossing a marked trap is harmless, but leaves a pit or rubble to those behind. */
const PER_PERIL_CROSSED = 0.1;

/** The way that a bot likes best to each stand on which the figure could stop. The first is to stay where it is. */
export function waysWithin({ mover, perils }: Scene, budget: number): Trail[] {
  return trailsWithin(
    mover,
    budget,
    ({ cost, harm, to }, burns) =>
      cost + (harm + burns) * DETOUR_PER_WOUND + (perils.has(to.place.cell) ? PER_PERIL_CROSSED : 0),
  );
}

export const isHarmless = ({ harm, burns }: Trail): boolean => harm + burns === 0;

/** The part of a command that walks this way first. */
export const walking = (way: Trail): { path?: Place[] } => (way.from ? { path: pathOf(way) } : {});
