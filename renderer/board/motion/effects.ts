import { around, type Picture, TURN } from '../art/brush.ts';
import { dotPicture, flashPicture, ringPicture } from '../art/marks.ts';
import { hash } from '../art/noise.ts';
import type { Point } from '../geometry.ts';
import type { Piece } from '../stage/piece.ts';
import { easeOut, lateFade } from './clip.ts';

const SPARKS = 10;

export function floatUp(picture: Picture, { x, y }: Point, share: number): Piece {
  const at = { x, y: y - 0.2 - easeOut(share) * 0.7 };
  return { picture, at, alpha: lateFade(share), scale: Math.min(1, 0.5 + share * 5) };
}

export function burst(at: Point, colour: string, share: number): Piece[] {
  const sparks = Array.from({ length: SPARKS }, (_, spark) => ({
    picture: dotPicture(colour),
    at: around(at, ((spark + hash(spark, 1)) / SPARKS) * TURN, easeOut(share) * (0.5 + hash(spark, 2) * 0.5)),
    alpha: 1 - share,
    scale: 1.2 - share,
  }));
  return [{ picture: flashPicture(colour), at, alpha: (1 - share) ** 3 }, ...sparks];
}

export function ripple(at: Point, colour: string, radius: number, share: number): Piece {
  return { picture: ringPicture(colour), at, scale: radius * easeOut(share), alpha: 1 - share };
}
