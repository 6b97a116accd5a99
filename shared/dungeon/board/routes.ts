import FlatQueue from 'flatqueue';
import type { Place } from '../../grid/footprint.ts';
import type { Stand, Stride } from './move-graph.ts';
import type { Mover } from './mover.ts';

/** A walk, from its last step back to its start. */
export interface Trail {
  stand: Stand;
  cost: number;
  /** About how many wounds the ground deals on the way. */
  harm: number;
  /** And how many the enemies' auras do. */
  burns: number;
  from: Trail | null;
}

/**
 * The lightest trail, by `weigh`, to each place within the budget on which the figure may stop. Lightest first,
 * so the first is to stay where it is.
 */
export function trailsWithin(
  mover: Mover,
  budget: number,
  weigh: (stride: Stride, burns: number) => number,
): Trail[] {
  const trails: Trail[] = [];
  const lightest = new Map<Stand, number>([[mover.here, 0]]);
  const queue = new FlatQueue<Trail>();
  queue.push({ stand: mover.here, cost: 0, harm: 0, burns: 0, from: null }, 0);
  for (let weight = queue.peekValue(); weight !== undefined; weight = queue.peekValue()) {
    const trail = queue.pop() as Trail;
    const { stand } = trail;
    if (weight > (lightest.get(stand) ?? 0)) continue;
    if (!trail.from || mover.isFree(stand)) trails.push(trail);
    if (trail.cost >= budget || (trail.from && mover.isCaughtAt(stand.place))) continue;
    for (const stride of mover.stridesFrom(stand)) {
      const { to } = stride;
      const cost = trail.cost + stride.cost;
      const toBeat = lightest.get(to) ?? Infinity;
      if (cost > budget || weight >= toBeat || !mover.allows(stand, stride)) continue;
      const burns = mover.burnsAt(to);
      const total = weight + weigh(stride, burns);
      if (total >= toBeat) continue;
      lightest.set(to, total);
      queue.push(
        { stand: to, cost, harm: trail.harm + stride.harm, burns: trail.burns + burns, from: trail },
        total,
      );
    }
  }
  return trails;
}

export function pathOf(trail: Trail): Place[] {
  const path: Place[] = [];
  for (let step = trail; step.from; step = step.from) path.push(step.stand.place);
  return path.reverse();
}

/** A way to a place where the figure may stop, as a player is offered it. */
export interface Way {
  place: Place;
  path: Place[];
  cost: number;
  risky: boolean;
}

const PER_MOVEMENT_POINT = 100;
const PER_HARM = 100_000;
const PER_KNOWN_TRAP = 20;

/** The safest way to each place within the budget, and of those the shortest and straightest. The first is to stay. */
export function waysWithin(mover: Mover, budget: number): Way[] {
  const length = ({ cost, diagonal, to }: Stride): number =>
    cost * PER_MOVEMENT_POINT + Number(diagonal) + (mover.isOnKnownTrap(to.place) ? PER_KNOWN_TRAP : 0);
  let meetsHarm = false;
  const trails = trailsWithin(mover, budget, (stride, burns) => {
    const harms = stride.harm + burns > 0;
    meetsHarm ||= harms;
    return length(stride) + (harms ? PER_HARM : 0);
  });
  // A detour can use up movement that the harmful way would have left for going further.
  if (meetsHarm) {
    const reached = new Set(trails.map(({ stand }) => stand));
    trails.push(...trailsWithin(mover, budget, length).filter(({ stand }) => !reached.has(stand)));
  }
  return trails.map((trail) => {
    const { place } = trail.stand;
    const risky = trail.harm + trail.burns > 0 || (trail.from !== null && mover.isOnKnownTrap(place));
    return { place, path: pathOf(trail), cost: trail.cost, risky };
  });
}

/** What a given path costs, or null if one of its steps cannot be made. */
export function costOfPath(mover: Mover, start: Place, path: readonly Place[]): number | null {
  let cost = 0;
  let from = start;
  for (const to of path) {
    const stride = mover.strideTo(from, to);
    if (!stride) return null;
    cost += stride.cost;
    from = to;
  }
  return cost;
}
