import { areSame, derived } from '../../core/memo.ts';
import type { Board, Piece } from '../board/board.ts';
import { soarsOver } from '../board/footing.ts';
import { isOutdoors } from '../board/ground.ts';
import { Mover } from '../board/mover.ts';
import { Lookout, type Purpose } from '../board/sight.ts';
import { groundOf } from '../board/state-ground.ts';
import type { DungeonState, Figure } from '../model/state.ts';
import { keptAtRest } from './at-rest.ts';
import { allFigures, cellsOf, figureById, isEscort, isHero, isObject } from './figures/stats.ts';
import { boardTraitsOf } from './figures/traits.ts';

/** The latest piece of each figure, with the place that its cells are from, and the latest board. */
const latestIn = derived((_setup: DungeonState['setup']) => ({
  pieces: new Map<string, { piece: Piece; place: Figure['place']; kind: string | null }>(),
  board: undefined as Board | undefined,
}));

/** The very same value for as long as it would read the same. */
export function pieceOf(state: DungeonState, figure: Figure): Piece {
  const { id, side, life, place } = figure;
  const traits = boardTraitsOf(state, figure);
  const soaring = isOutdoors(state) && state.swooperId !== id && soarsOver(groundOf(state), { side, traits });
  const inside = isHero(figure) ? figure.inside : null;
  const kind = isHero(figure) ? null : figure.kind;
  const { pieces } = latestIn(state.setup);
  const known = pieces.get(id);
  if (known?.place === place && known.kind === kind) {
    const { piece } = known;
    if (
      piece.life === life &&
      piece.traits === traits &&
      piece.soaring === soaring &&
      piece.inside === inside
    )
      return piece;
  }
  const piece: Piece = {
    id,
    side,
    cells: cellsOf(state, figure),
    turned: place.turned === true,
    life,
    escort: isEscort(figure),
    object: isObject(figure) || undefined,
    soaring,
    inside,
    traits,
  };
  // An attacker that is imagined on another space must not push out the one that stands on the board.
  if (figureById(state, id) === figure) pieces.set(id, { piece, place, kind });
  return piece;
}

/** The board as it stands, which is the very same value until something on it changes. It does not follow later changes. */
export const boardOf = keptAtRest((state): Board => {
  const { holds, options } = state;
  const ground = groundOf(state);
  const pieces = allFigures(state).map((figure) => pieceOf(state, figure));
  const latest = latestIn(state.setup);
  const { board } = latest;
  if (
    board?.ground === ground &&
    board.holds === holds &&
    board.options === options &&
    areSame(board.pieces, pieces)
  )
    return board;
  latest.board = { ground, pieces, holds, options };
  return latest.board;
});

export const moverOf = (state: DungeonState, figure: Figure): Mover =>
  new Mover(boardOf(state), pieceOf(state, figure));

export const lookoutOf = (state: DungeonState, figure: Figure, purpose: Purpose): Lookout =>
  new Lookout(boardOf(state), pieceOf(state, figure), purpose);
