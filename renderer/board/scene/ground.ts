import { mapPiece } from '../art/regions.ts';
import { type Box, grow } from '../geometry.ts';
import type { Backdrops } from '../ground/backdrop.ts';
import { paintPatch } from '../ground/paint-patch.ts';
import { patchOf } from '../ground/patch.ts';
import type { MapIndex } from '../map-index.ts';
import type { Piece } from '../stage/piece.ts';

const PATCH_SIDE = 8;
/** Patches overlap by this much, so that no seam shows at any zoom. */
const BLEED = 0.125;

const known = new WeakMap<MapIndex, { pictured: string; patches: Map<string, Piece | null> }>();

function patchPiece(index: MapIndex, box: Box, backdrops: Backdrops): Piece | null {
  const patch = patchOf(index, box, backdrops);
  if (patch.floor.length === 0) return null;
  const { at, picture } = mapPiece(JSON.stringify(patch), grow(box, BLEED), (brush) =>
    paintPatch(brush, patch),
  );
  return { at, picture: { ...picture, canWait: true } };
}

/** The patches of ground that lie in sight. A large map costs no more than the part that is looked at. */
export function groundPieces(index: MapIndex, sight: Box, backdrops: Backdrops): Piece[] {
  const pictured = JSON.stringify([...backdrops]);
  const earlier = known.get(index);
  const patches = earlier?.pictured === pictured ? earlier.patches : new Map<string, Piece | null>();
  known.set(index, { pictured, patches });
  const snapped = (length: number): number => Math.floor(length / PATCH_SIDE) * PATCH_SIDE;
  const pieces: Piece[] = [];
  for (let y = snapped(sight.y); y < sight.y + sight.height; y += PATCH_SIDE) {
    for (let x = snapped(sight.x); x < sight.x + sight.width; x += PATCH_SIDE) {
      const place = `${x} ${y}`;
      if (!patches.has(place))
        patches.set(place, patchPiece(index, { x, y, width: PATCH_SIDE, height: PATCH_SIDE }, backdrops));
      const piece = patches.get(place);
      if (piece) pieces.push(piece);
    }
  }
  return pieces;
}
