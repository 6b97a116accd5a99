import type { Picture } from '../art/brush.ts';
import type { Point } from '../geometry.ts';

/** A picture laid on the board. A frame is a list of these, from the bottom up. */
export interface Piece {
  picture: Picture;
  at: Point;
  angle?: number;
  alpha?: number;
  scale?: number;
  /** A further scale along its own length. */
  stretch?: number;
}

export function faded(pieces: Piece[], alpha: number): Piece[] {
  return alpha >= 1 ? pieces : pieces.map((piece) => ({ ...piece, alpha: (piece.alpha ?? 1) * alpha }));
}
