import { around, TURN } from '../art/brush.ts';
import { JAMB, leafPicture, lockPicture, sillPicture } from '../art/doors.ts';
import { secretFrame } from '../art/secret.ts';
import { boxOfEdges, centreOf, type Point } from '../geometry.ts';
import type { Part } from '../map-index.ts';
import type { Piece } from '../stage/piece.ts';

const HINGE_INSET = 0.08;
const OPEN_ANGLE = TURN * 0.245;

/** One of the two leaves. `inwards` points from its hinge to the middle of the doorway. */
function leafPiece(door: Part<'doors'>, hinge: Point, inwards: number, turn: number, swing: number): Piece {
  const length = door.edges.length / 2 - HINGE_INSET;
  const picture = leafPicture(door.kind, length);
  if (door.kind === 'door') {
    const angle = inwards + turn * swing * OPEN_ANGLE;
    return { picture, at: around(hinge, angle, length / 2), angle };
  }
  // Stone and bars draw back into the wall.
  const stretch = 1 - swing * 0.8;
  return { picture, at: around(hinge, inwards, (length * stretch) / 2), angle: inwards, stretch };
}

/** `swing` goes from 0 when shut to 1 when open. */
export function doorPieces(door: Part<'doors'>, swing: number): Piece[] {
  const box = boxOfEdges(door.edges);
  const at = centreOf(box);
  const length = door.edges.length;
  const angle = box.height === 0 ? 0 : TURN / 4;
  const first = around(at, angle, HINGE_INSET - length / 2);
  const second = around(at, angle, length / 2 - HINGE_INSET);
  const pieces: Piece[] = [
    { picture: sillPicture(length), at, angle },
    leafPiece(door, first, angle, -1, swing),
    leafPiece(door, second, angle + TURN / 2, 1, swing),
    { picture: JAMB, at: around(at, angle, -length / 2), angle },
    { picture: JAMB, at: around(at, angle, length / 2), angle },
  ];
  if (door.lock) pieces.push({ picture: lockPicture(door.lock.colour), at, alpha: 1 - swing });
  if (door.hidden) pieces.push({ picture: secretFrame(length + 0.3, 0.66), at, angle });
  return pieces;
}
