import type { DungeonState, Figure } from '../model/state.ts';
import { isHero, standingFigures } from '../rules/figures/stats.ts';
import { tokenCount } from '../rules/figures/tokens.ts';
import { actionAllowance, afterPaying, movementIn, purseWith } from '../rules/turns/allowance.ts';
import { fixedAllowance, stunnedAllowance } from '../rules/turns/turn.ts';
import { portraitOf } from './portraits.ts';
import type { DungeonView } from './schema.ts';

function turnsOf(state: DungeonState, figure: Figure): DungeonView['nextTurns'] {
  const fixed =
    tokenCount(figure, 'stun') > 0 ? stunnedAllowance(state, figure) : fixedAllowance(state, figure);
  const allowances = fixed
    ? [fixed]
    : (['advance', 'battle'] as const).map((action) => actionAllowance(state, figure, action));
  return allowances.map((allowance) => {
    const { attacks } = allowance;
    // Whoever must choose between walking and attacking is taken to attack.
    const left = afterPaying(purseWith(figure, allowance), { attacks });
    const movement = typeof left === 'string' || (isHero(figure) && attacks === 0) ? 0 : movementIn(left);
    return { figureId: figure.id, movement, attacks };
  });
}

/** How far each figure could walk in a whole turn, for each number of attacks that it could then make. */
export const nextTurnViews = (state: DungeonState): DungeonView['nextTurns'] =>
  standingFigures(state).flatMap((figure) => {
    const portrait = portraitOf(state, figure);
    portrait.nextTurns ??= turnsOf(state, figure);
    return portrait.nextTurns;
  });
