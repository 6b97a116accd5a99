import type { Cell } from '../../../grid/cell.ts';
import { isAfoot, type Piece } from '../../board/board.ts';
import { Mover } from '../../board/mover.ts';
import { trailsWithin } from '../../board/routes.ts';
import { type Line, Lookout } from '../../board/sight.ts';
import { boardSeenIn, type SeenBoard } from '../board.ts';

/** A walk that is longer is not measured. */
const LONGEST_WALK = 40;

/** Whoever stands on that space, or else this figure moved there and shrunk to one space. */
function standerOn(view: SeenBoard, cell: Cell, visitor: Piece): Piece {
  const there = boardSeenIn(view).pieces.find((piece) => isAfoot(piece) && piece.cells.includes(cell));
  return there ?? { ...visitor, cells: [cell], turned: false };
}

/** The spaces that an attack could be aimed at from one space. */
export function sightFrom(view: SeenBoard, cell: Cell, visitor: Piece): Cell[] {
  const board = boardSeenIn(view);
  if (!board.ground.isExplored(cell)) return [];
  const viewer = standerOn(view, cell, visitor);
  return new Lookout(board, viewer, 'attack').allSeenFrom(viewer.cells);
}

export interface Measure {
  line: Line;
  /** The movement that it takes to walk there, or null if there is no way, or no room to stop. */
  walk: number | null;
}

/** Gives the measure from one space to any other. */
export function rulerFrom(view: SeenBoard, from: Cell, visitor: Piece): (to: Cell) => Measure {
  const board = boardSeenIn(view);
  const walker = standerOn(view, from, visitor);
  const lookout = new Lookout(board, walker, 'attack');
  const walks = new Map<Cell, number>();
  for (const { stand, cost } of trailsWithin(new Mover(board, walker), LONGEST_WALK, (step) => step.cost)) {
    for (const cell of stand.cells) walks.set(cell, walks.get(cell) ?? cost);
  }
  return (to) => ({ line: lookout.bestLine(walker.cells, [to]), walk: walks.get(to) ?? null });
}
