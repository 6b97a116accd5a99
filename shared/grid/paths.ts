import FlatQueue from 'flatqueue';
import { type Cell, DIRECTIONS, shift } from './cell.ts';
import { canCross, type Edge } from './edge.ts';
import { type Place, placeKey } from './footprint.ts';

export interface Link {
  to: Place;
  cost: number;
}

export interface Route<Step extends Link> {
  place: Place;
  cost: number;
  /** Null at the start. */
  last: { step: Step; from: Route<Step> } | null;
}

/** The lightest route, by `weigh`, to each place that costs no more than the budget. Lightest first. */
export function routesFrom<Step extends Link>(
  start: Place,
  budget: number,
  stepsFrom: (place: Place) => readonly Step[],
  weigh: (step: Step) => number,
): Map<number, Route<Step>> {
  const settled = new Map<number, Route<Step>>();
  const weights = new Map<number, number>();
  const queue = new FlatQueue<Route<Step>>();
  queue.push({ place: start, cost: 0, last: null }, 0);
  for (let route = queue.pop(); route; route = queue.pop()) {
    const key = placeKey(route.place);
    if (settled.has(key)) continue;
    settled.set(key, route);
    if (route.cost >= budget) continue;
    for (const step of stepsFrom(route.place)) {
      const cost = route.cost + step.cost;
      const weight = (weights.get(key) ?? 0) + weigh(step);
      const nextKey = placeKey(step.to);
      if (cost > budget || settled.has(nextKey) || weight >= (weights.get(nextKey) ?? Infinity)) continue;
      weights.set(nextKey, weight);
      queue.push({ place: step.to, cost, last: { step, from: route } }, weight);
    }
  }
  return settled;
}

export function stepsOf<Step extends Link>(route: Route<Step>): Step[] {
  const steps: Step[] = [];
  for (let { last } = route; last; last = last.from.last) steps.push(last.step);
  return steps.reverse();
}

/** Spreads from a cell in all eight directions, nearest first, giving each cell and its count of steps. */
export function* spread(
  start: Cell,
  admits: (cell: Cell) => boolean,
  isBlocked: (edge: Edge) => boolean,
): Generator<[cell: Cell, steps: number]> {
  const reached = new Map([[start, 0]]);
  for (const [cell, steps] of reached) {
    yield [cell, steps];
    for (const [dx, dy] of DIRECTIONS) {
      const next = shift(cell, dx, dy);
      if (!reached.has(next) && admits(next) && canCross(cell, dx, dy, isBlocked))
        reached.set(next, steps + 1);
    }
  }
}
