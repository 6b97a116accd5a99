import { type Cell, distance } from '../../../shared/grid/cell.ts';
import { beamPicture } from '../art/marks.ts';
import { between, cellCentre, gap, heading, type Point } from '../geometry.ts';
import type { Piece } from '../stage/piece.ts';

export interface ShownTrail {
  colour: string;
  cells: readonly Cell[];
}

/** It must show with the whole map in view. */
const THICKNESS = 2.8;

/** Each hero keeps to a lane of their own, and a stretch that was walked twice is drawn once. */
export function trailPieces(trails: readonly ShownTrail[]): Piece[] {
  return trails.flatMap(({ colour, cells }, lane) => {
    const offset = ((lane % 4) - 1.5) * 0.14;
    const pointOf = (cell: Cell): Point => {
      const { x, y } = cellCentre(cell);
      return { x: x + offset, y: y + offset };
    };
    const stretches = new Map<string, Piece>();
    for (const [index, cell] of cells.entries()) {
      const previous = cells[index - 1] ?? cell;
      if (previous === cell || distance(previous, cell) > 2) continue;
      const [from, to] = [pointOf(previous), pointOf(cell)];
      const piece = { picture: beamPicture(colour), at: between(from, to, 0.5), angle: heading(from, to) };
      stretches.set(String([previous, cell].sort()), {
        ...piece,
        scale: THICKNESS,
        stretch: gap(from, to) / THICKNESS,
      });
    }
    return [...stretches.values()];
  });
}
