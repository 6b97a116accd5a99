import { areAdjacent, gapBetween } from '../../board/ground.ts';
import { tierIndexAt } from '../../model/cards.ts';
import type { Amount, Measure } from '../../model/powers/amounts.ts';
import { cellsOf, isHero, standingFigures } from '../figures/stats.ts';
import type { Context } from './context.ts';

/** Null where there is nothing to measure. */
const MEASURE: Record<Measure, (context: Context) => number | null> = {
  rank: ({ rank }) => rank,
  lifeLost: ({ lost }) => lost,
  maxLife: ({ self }) => self?.maxLife ?? null,
  meleeDice: ({ self }) => (self && isHero(self) ? self.traits.melee.length : null),
  distance: ({ state, self, other }) =>
    self && other && gapBetween(cellsOf(state, self), cellsOf(state, other)),
  targetSize: ({ state, other }) => other && cellsOf(state, other).length,
  alliesBesideTarget: ({ state, self, other }) =>
    self &&
    other &&
    standingFigures(state).filter(
      (ally) =>
        ally.id !== self.id &&
        ally.side === self.side &&
        areAdjacent(state, cellsOf(state, ally), cellsOf(state, other)),
    ).length,
};

export function amountOf(amount: Amount, context: Context): number {
  if (typeof amount === 'number') return amount;
  if (Array.isArray(amount)) return amount[tierIndexAt(context.state.setup.level)] ?? 0;
  const measured = MEASURE[amount.of](context);
  return measured === null ? 0 : measured * (amount.times ?? 1) + (amount.plus ?? 0);
}
