import { type Cell, shift } from '../../../grid/cell.ts';
import { edgesOf } from '../../../grid/edge.ts';
import { piecesOf } from './flood.ts';
import { armsOf } from './gaps.ts';
import { type Plan, sidesOf } from './plan.ts';
import { LEAST_FLOOR } from './ways.ts';

/** In squares. In the open, a larger closed shape is more likely a cave or a house whose door is missing. */
const LARGEST_BOULDER = 25;

const cornersOf = (cell: Cell): Cell[] => [cell, shift(cell, 1, 0), shift(cell, 0, 1), shift(cell, 1, 1)];

function isRock(plan: Plan, piece: readonly Cell[]): boolean {
  const edges = new Set(piece.flatMap(edgesOf));
  if ([...edges].some((edge) => plan.doors.has(edge) || plan.doubts.has(edge))) return false;
  if (piece.length < LEAST_FLOOR) return true;
  if (plan.outside && piece.length > LARGEST_BOULDER) return false;
  if (!piece.flatMap(sidesOf).every((cell) => plan.floor.has(cell))) return false;
  // A room that was given no door shares its walls with others, and a pillar stands free.
  return piece
    .flatMap(cornersOf)
    .flatMap(armsOf)
    .every(({ edge }) => edges.has(edge) || !plan.walls.has(edge) || plan.doors.has(edge));
}

/** Closed shapes with no door or window, that stand free within the floor or are too small for a room. */
export function solidRockOf(plan: Plan): Set<Cell> {
  const pieces = piecesOf(plan.floor, plan.stepsFrom);
  return new Set(pieces.filter((piece) => isRock(plan, piece)).flat());
}
