import type { Picture } from '../art/brush.ts';
import type { Box, Point } from '../geometry.ts';

/** A picture laid on the board. A frame is a list of these, from the bottom up. */
export interface Piece {
  picture: Picture;
  at: Point;
  angle?: number;
  alpha?: number;
  scale?: number;
  /** A further scale along its own length. */
  stretch?: number;
  /** Quick pictures to lay in its place, from the bottom up, while another thread paints its own. */
  standIn?(isPainted: (picture: Picture) => boolean): Picture[];
}

export function isInSight({ picture, at, scale = 1, stretch = 1, alpha = 1 }: Piece, sight: Box): boolean {
  const reach = (Math.max(picture.width * stretch, picture.height) * scale) / 2 + 0.5;
  const [x, y] = [at.x - sight.x, at.y - sight.y];
  return alpha > 0 && x > -reach && y > -reach && x < sight.width + reach && y < sight.height + reach;
}

export function faded(pieces: Piece[], alpha: number): Piece[] {
  return alpha >= 1 ? pieces : pieces.map((piece) => ({ ...piece, alpha: (piece.alpha ?? 1) * alpha }));
}
