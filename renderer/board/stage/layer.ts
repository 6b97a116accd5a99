import { type Box, contains, grow } from '../geometry.ts';
import { isInSight, type Piece } from './piece.ts';

const MARGIN = 8;

const encloses = (outer: Box, inner: Box): boolean =>
  contains(outer, inner) && contains(outer, { x: inner.x + inner.width, y: inner.y + inner.height });

/** Pieces all over a map. Those round the camera are set apart, so that a pan seldom goes through the rest. */
export class Layer {
  private near: { box: Box; pieces: Piece[] } | null = null;

  constructor(private readonly pieces: Piece[]) {}

  /** All that are in sight and a few more, in their order. */
  around(sight: Box): Piece[] {
    if (!this.near || !encloses(this.near.box, sight)) {
      const box = grow(sight, MARGIN);
      this.near = { box, pieces: this.pieces.filter((piece) => isInSight(piece, box)) };
    }
    return this.near.pieces;
  }
}
