import type { PictureCut } from '../../core/game.ts';
import type { Cell } from '../../grid/cell.ts';
import { isTileExplored, layoutIn, unsealedCells } from '../board/ground.ts';
import type { Tile } from '../model/scenario/layout.ts';
import type { DungeonState } from '../model/state.ts';
import { tileId } from '../rules/explore/reveal.ts';
import type { Seat } from '../rules/seats.ts';
import { figureViews } from './figures.ts';

export const cellsShown = (state: DungeonState, tile: Tile, seesSecrets: boolean): Cell[] =>
  seesSecrets ? tile.cells : unsealedCells(state, tile);

const pictureName = (state: DungeonState, tile: Tile): string => `tile:${tileId(state, tile)}`;

/**
 * The background's own hash would let a seat that knows the file tell what it is not shown.
 * The count of cells makes a screen ask again once a closet opens.
 */
export function tilePicture(state: DungeonState, tile: Tile, seesSecrets: boolean): string | null {
  if (!state.setup.scenario.background) return null;
  return `${pictureName(state, tile)}:${cellsShown(state, tile, seesSecrets).length}`;
}

export function pictureCut(state: DungeonState, seat: Seat, id: string): PictureCut | null {
  const layout = layoutIn(state);
  const { background } = state.setup.scenario;
  const tile = layout.tiles.find((each) => id.split(':', 2).join(':') === pictureName(state, each));
  if (background && tile && (seat.seesSecrets || isTileExplored(state, tile))) {
    const { picture, cellPixels: side, origin } = background;
    const corners = cellsShown(state, tile, seat.seesSecrets).map((cell): [number, number] => {
      const [x, y] = layout.pointOf(cell);
      return [origin[0] + x * side, origin[1] + y * side];
    });
    return { hash: picture, squares: { side, corners } };
  }
  if (state.picturesShown?.includes(id)) return { hash: id, squares: null, isLarge: true };
  const isOnToken = figureViews(state, seat.seesSecrets).some(({ picture }) => picture === id);
  return isOnToken ? { hash: id, squares: null } : null;
}
