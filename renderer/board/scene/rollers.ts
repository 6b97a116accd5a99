import { around } from '../art/brush.ts';
import { ANGLE_OF, BOULDER, crushingWallPicture, headingPicture, TRACK } from '../art/hazards.ts';
import { secretFrame } from '../art/secret.ts';
import { boxOfCells, cellCentre } from '../geometry.ts';
import type { Part } from '../map-index.ts';
import { faded, type Piece } from '../stage/piece.ts';
import type { Rolling } from './tableau.ts';

/** The ground that boulders and crushing walls threaten. It is fainter while they stand still. */
export function trackPieces(rollers: readonly Part<'rollers'>[]): Piece[] {
  return rollers.flatMap(({ track, moving }) =>
    track.map((cell) => ({ picture: TRACK, at: cellCentre(cell), alpha: moving ? 1 : 0.55 })),
  );
}

export function rollerPieces({ roller, at, alpha, spin }: Rolling): Piece[] {
  const { kind, cells, heading, moving, hidden } = roller;
  const { width, height } = boxOfCells(cells);
  const angle = ANGLE_OF[heading];
  const isBoulder = kind === 'boulder';
  return faded(
    [
      ...(hidden ? [{ picture: secretFrame(width, height), at }] : []),
      isBoulder
        ? { picture: BOULDER, at, angle: spin }
        : { picture: crushingWallPicture(cells.length), at, angle },
      { picture: headingPicture(moving), at: around(at, angle, isBoulder ? 0.62 : -0.18), angle },
    ],
    alpha,
  );
}
