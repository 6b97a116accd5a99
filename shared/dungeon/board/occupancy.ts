import { derivedFromLatest } from '../../core/memo.ts';
import type { Cell } from '../../grid/cell.ts';
import type { Piece } from './board.ts';

/** Who covers each cell. It is made again at each step of a walk, and a flat list is quicker to make than a Map. */
export class Occupancy {
  readonly cells: Cell[] = [];
  private readonly pieces: Piece[] = [];

  constructor(pieces: readonly Piece[]) {
    for (let index = pieces.length - 1; index >= 0; index--) {
      const piece = pieces[index] as Piece;
      for (const cell of piece.cells) {
        this.cells.push(cell);
        this.pieces.push(piece);
      }
    }
  }

  /** Of the pieces on that cell that count, the last on the board's list. */
  find(cell: Cell, counts: (piece: Piece) => boolean): Piece | undefined {
    const { cells, pieces } = this;
    for (let index = cells.indexOf(cell); index >= 0; index = cells.indexOf(cell, index + 1)) {
      const piece = pieces[index] as Piece;
      if (counts(piece)) return piece;
    }
    return undefined;
  }
}

export const occupancyOf = derivedFromLatest((pieces: readonly Piece[]) => new Occupancy(pieces));
