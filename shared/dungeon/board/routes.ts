import { type Place, placeKey } from '../../grid/footprint.ts';
import { type Route, routesFrom, stepsOf } from '../../grid/paths.ts';
import type { Mover, Stride } from './mover.ts';

/** A way to a place where the figure may stop. The first is always to stay where it is. */
export interface Way {
  place: Place;
  path: Place[];
  cost: number;
  risky: boolean;
}

const PER_MOVEMENT_POINT = 100;
const PER_HARM = 100_000;
const PER_KNOWN_TRAP = 20;

/** The safest way to each place within the budget, and of those the shortest and straightest. */
export function waysWithin(mover: Mover, start: Place, budget: number): Way[] {
  const known = new Map<number, Stride[]>();
  const stridesFrom = (place: Place): Stride[] => {
    const isCaught = (): boolean => placeKey(place) !== placeKey(start) && mover.isCaughtAt(place);
    const strides = known.get(placeKey(place)) ?? (isCaught() ? [] : mover.stridesFrom(place));
    known.set(placeKey(place), strides);
    return strides;
  };
  const length = (stride: Stride): number =>
    stride.cost * PER_MOVEMENT_POINT +
    Number(stride.diagonal) +
    (mover.isOnKnownTrap(stride.to) ? PER_KNOWN_TRAP : 0);

  const routes = routesFrom(
    start,
    budget,
    stridesFrom,
    (stride) => length(stride) + (stride.harmful ? PER_HARM : 0),
  );
  // A detour can use up movement that the harmful way would have left for going further.
  if ([...known.values()].flat().some((stride) => stride.harmful)) {
    for (const [key, route] of routesFrom(start, budget, stridesFrom, length)) {
      if (!routes.has(key)) routes.set(key, route);
    }
  }

  const describe = (route: Route<Stride>): Way => {
    const strides = stepsOf(route);
    const stopsOnTrap = strides.length > 0 && mover.isOnKnownTrap(route.place);
    return {
      place: route.place,
      path: strides.map((stride) => stride.to),
      cost: route.cost,
      risky: stopsOnTrap || strides.some((stride) => stride.harmful),
    };
  };
  return [...routes.values()].filter((route) => !route.last || mover.canStop(route.place)).map(describe);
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
