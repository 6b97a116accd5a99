import { DIRECTIONS, shift } from '../../../grid/cell.ts';
import { placeAt } from '../../../grid/footprint.ts';
import type { FigureView } from '../../view/schema.ts';
import type { Scene } from '../chart/scene.ts';
import type { Way } from '../chart/ways.ts';

/** It has a power that ends a straight Run with an attack. */
export const canCharge = ({ powers }: FigureView): boolean =>
  powers.some(
    ({ power, used }) =>
      !used &&
      power.clauses?.some(
        (clause) =>
          clause.when === 'used' &&
          clause.if?.some(({ kind }) => kind === 'movedStraight') &&
          clause.does.some(({ kind }) => kind === 'strike'),
      ),
  );

/** The harmless walks in one direction, to each space on which the figure could stop. */
export function straightWays({ mover, here, perils }: Scene, budget: number): Way[] {
  return DIRECTIONS.flatMap(([dx, dy]) => {
    const ways: Way[] = [];
    let way: Way = { stand: here, cost: 0, harm: 0, burns: 0, from: null };
    for (;;) {
      const next = shift(way.stand.place.cell, dx, dy);
      const stride = mover.strideTo(way.stand.place, placeAt(next));
      if (!stride || way.cost + stride.cost > budget) return ways;
      if (stride.harm + mover.burnsAt(stride.to) > 0 || perils.has(next)) return ways;
      way = { ...way, stand: stride.to, cost: way.cost + stride.cost, from: way };
      if (mover.isFree(stride.to)) ways.push(way);
      if (mover.isCaughtAt(stride.to.place)) return ways;
    }
  });
}
