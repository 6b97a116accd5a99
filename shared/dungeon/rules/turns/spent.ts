import type { DungeonState } from '../../model/state.ts';
import { possibleShots } from '../attack/options.ts';
import { activeFigure, isEscort } from '../figures/stats.ts';
import { refusePrice } from './allowance.ts';

/** The active hero has no order to place, no enemy to strike, and no step to take but those that fatigue buys. */
export function isTurnSpent(state: DungeonState): boolean {
  const figure = activeFigure(state);
  const allowance = state.turn?.allowance;
  if (!figure || !allowance || figure.side !== 'heroes' || allowance.orders > 0) return false;
  const hasMovement = allowance.movement + allowance.bought > 0;
  if (hasMovement && !refusePrice(state, figure, allowance, { movement: 1 })) return false;
  return allowance.attacks === 0 || isEscort(figure) || possibleShots(state, figure).length === 0;
}
