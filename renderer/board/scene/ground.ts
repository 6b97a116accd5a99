import type { Picture } from '../art/brush.ts';
import { type Box, centreOf, grow } from '../geometry.ts';
import type { Backdrops } from '../ground/backdrop.ts';
import { paintAway } from '../ground/paint-away.ts';
import { type Patch, patchOf } from '../ground/patch.ts';
import { patchPiece } from '../ground/patch-piece.ts';
import type { MapIndex } from '../map-index.ts';
import type { Piece } from '../stage/piece.ts';

const PATCH_SIDE = 8;

export interface GroundPiece extends Piece {
  patch: Patch;
}

const known = new WeakMap<MapIndex, { pictured: string; patches: Map<string, GroundPiece | null> }>();

function newPiece(index: MapIndex, box: Box, backdrops: Backdrops): GroundPiece | null {
  const patch = patchOf(index, box, backdrops);
  if (!patch) return null;
  const { at, picture } = patchPiece(patch);
  // A photo cannot be sent to a worker, and is quick to paint.
  const away = patch.backdrops.length === 0 && { paintAway: (detail: number) => paintAway(patch, detail) };
  return { at, patch, picture: { ...picture, canWait: true, ...away } };
}

/** Gives the piece for a square, if it has any floor. Each is worked out once. */
function pieceSource(index: MapIndex, backdrops: Backdrops): (square: Box) => GroundPiece | null {
  const pictured = JSON.stringify([...backdrops]);
  const earlier = known.get(index);
  const patches = earlier?.pictured === pictured ? earlier.patches : new Map<string, GroundPiece | null>();
  known.set(index, { pictured, patches });
  return (square) => {
    const place = `${square.x} ${square.y}`;
    if (!patches.has(place)) patches.set(place, newPiece(index, square, backdrops));
    return patches.get(place) ?? null;
  };
}

export function squaresOver(box: Box): Box[] {
  const snapped = (length: number): number => Math.floor(length / PATCH_SIDE) * PATCH_SIDE;
  const squares: Box[] = [];
  for (let y = snapped(box.y); y < box.y + box.height; y += PATCH_SIDE) {
    for (let x = snapped(box.x); x < box.x + box.width; x += PATCH_SIDE)
      squares.push({ x, y, width: PATCH_SIDE, height: PATCH_SIDE });
  }
  return squares;
}

/** The patches of ground that lie in sight. A large map costs no more than the part that is looked at. */
export function groundPieces(index: MapIndex, sight: Box, backdrops: Backdrops): GroundPiece[] {
  const pieceFor = pieceSource(index, backdrops);
  return squaresOver(sight).flatMap((square) => pieceFor(square) ?? []);
}

/** The patches in sight and just out of it, the nearest first. */
export function* groundNearby(index: MapIndex, sight: Box, backdrops: Backdrops): Generator<Picture> {
  const pieceFor = pieceSource(index, backdrops);
  const middle = centreOf(sight);
  const beyondSight = (square: Box): number => {
    const { x, y } = centreOf(square);
    return Math.max(Math.abs(x - middle.x) - sight.width / 2, Math.abs(y - middle.y) - sight.height / 2);
  };
  for (const square of squaresOver(grow(sight, PATCH_SIDE)).sort((a, b) => beyondSight(a) - beyondSight(b))) {
    const piece = pieceFor(square);
    if (piece) yield piece.picture;
  }
}
