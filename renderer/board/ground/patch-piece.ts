import { mapPiece } from '../art/regions.ts';
import { grow } from '../geometry.ts';
import type { Piece } from '../stage/piece.ts';
import { paintPatch } from './paint-patch.ts';
import type { Patch } from './patch.ts';

/** Patches overlap by this much, so that no seam shows at any zoom. */
export const BLEED = 0.125;

export const patchPiece = (patch: Patch): Piece =>
  mapPiece(JSON.stringify(patch), grow(patch.box, BLEED), (brush) => paintPatch(brush, patch));
