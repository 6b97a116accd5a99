import type { Hold } from '../model/state.ts';
import { type Board, isAfoot, type Piece } from './board.ts';
import { soarsOver } from './footing.ts';

export const isHeld = ({ holds }: Board, { id }: Piece): boolean =>
  holds.some(({ heldId, grip }) => heldId === id && grip !== 'released');

/** The grip that a figure has left to take hold with. Its own Grapple goes before that of V6.19. */
export function freeGrip({ ground, holds, options }: Board, holder: Piece): Hold['grip'] | null {
  const own = holder.traits.grapples ?? 0;
  if (own === 0 && !options.engagement) return null;
  const inUse = (grip: Hold['grip']): number =>
    holds.filter((hold) => hold.holderId === holder.id && hold.grip === grip).length;
  if (inUse('full') < own) return 'full';
  if (!options.engagement || holder.escort || holder.object || soarsOver(ground, holder)) return null;
  return inUse('light') < 1 ? 'light' : null;
}

/** The enemies that would take hold of this figure, if it came next to them (V6.12). */
export function readyToGrab(board: Board, piece: Piece): Piece[] {
  if (piece.object || piece.traits.resistsGrapple || soarsOver(board.ground, piece)) return [];
  return board.pieces.filter(
    (enemy) =>
      enemy.side !== piece.side &&
      isAfoot(enemy) &&
      freeGrip(board, enemy) &&
      !board.holds.some(({ holderId, heldId }) => holderId === enemy.id && heldId === piece.id),
  );
}
