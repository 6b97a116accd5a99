import type { Point } from '../../../shared/dungeon/model/scenario/vocabulary.ts';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import { type Cell, shift } from '../../../shared/grid/cell.ts';
import { themeColour } from '../../board/art/palette.ts';
import { areaPiece } from '../../board/art/regions.ts';
import { tokenPicture } from '../../board/art/tokens.ts';
import { baseCentre } from '../../board/geometry.ts';
import type { Piece } from '../../board/stage/piece.ts';

/** What a draft's board does not show of a game: the floor that is yet to be found, and the figures in play. */
export function playPieces({ map, figures }: Pick<DungeonView, 'map' | 'figures'>, origin: Point): Piece[] {
  const onSheet = (cells: Cell[]): Cell[] => cells.map((cell) => shift(cell, ...origin));
  const unexplored = map.tiles
    .filter(({ hidden }) => hidden)
    .map(({ cells }) => areaPiece(onSheet(cells), themeColour('secret'), true));
  const tokens = figures
    .filter(({ hidden, inside }) => !hidden && !inside)
    .map((figure) => ({
      picture: tokenPicture({ ...figure, done: false }, figure.life === 0),
      at: baseCentre(onSheet(figure.cells)),
    }));
  return [...unexplored, ...tokens];
}
