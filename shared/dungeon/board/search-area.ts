import { type Cell, cellsAround } from '../../grid/cell.ts';
import { type Board, type Piece, placeOf } from './board.ts';
import { Lookout } from './sight.ts';

const SEARCH_RADIUS = 5;

/** V4.2, V4.3: explored, within 5 and in sight. */
export function searchAreaOf(board: Board, searcher: Piece): Cell[] {
  const lookout = new Lookout(board, searcher, 'exploring');
  const from = placeOf(searcher).cell;
  return cellsAround(from, SEARCH_RADIUS).filter(
    (cell) => board.ground.isExplored(cell) && lookout.sees([from], cell),
  );
}
