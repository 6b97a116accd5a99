import type { Board, Piece } from '../board/board.ts';
import { soarsOver } from '../board/footing.ts';
import { isOutdoors } from '../board/ground.ts';
import { Mover } from '../board/mover.ts';
import { Lookout, type Purpose } from '../board/sight.ts';
import { groundOf } from '../board/state-ground.ts';
import type { DungeonState, Figure } from '../model/state.ts';
import { allFigures, cellsOf, isEscort, isHero, isObject } from './figures/stats.ts';
import { boardTraitsOf } from './figures/traits.ts';

export function pieceOf(state: DungeonState, figure: Figure): Piece {
  const { id, side, life } = figure;
  const traits = boardTraitsOf(state, figure);
  return {
    id,
    side,
    cells: cellsOf(state, figure),
    turned: figure.place.turned === true,
    life,
    escort: isEscort(figure),
    object: isObject(figure) || undefined,
    soaring: isOutdoors(state) && state.swooperId !== id && soarsOver(groundOf(state), { side, traits }),
    inside: isHero(figure) ? figure.inside : null,
    traits,
  };
}

/** The board as it stands. It does not follow the state's later changes. */
export function boardOf(state: DungeonState): Board {
  const pieces = allFigures(state).map((figure) => pieceOf(state, figure));
  return { ground: groundOf(state), pieces, holds: state.holds, options: state.options };
}

export const moverOf = (state: DungeonState, figure: Figure): Mover =>
  new Mover(boardOf(state), pieceOf(state, figure));

export const lookoutOf = (state: DungeonState, figure: Figure, purpose: Purpose): Lookout =>
  new Lookout(boardOf(state), pieceOf(state, figure), purpose);
