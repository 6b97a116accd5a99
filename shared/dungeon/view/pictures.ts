import type { PictureCut } from '../../core/game.ts';
import type { Tile } from '../../scenario/layout.ts';
import { isTileExplored, layoutIn } from '../board/ground.ts';
import { tileId } from '../explore/reveal.ts';
import type { Seat } from '../seats.ts';
import type { DungeonState } from '../state.ts';
import { figureViews } from './figures.ts';

/** The background's own hash would let a seat that knows the file tell what it is not shown. */
export const tilePicture = (state: DungeonState, tile: Tile): string | null =>
  state.setup.scenario.background ? `tile:${tileId(tile)}` : null;

export function pictureCut(state: DungeonState, seat: Seat, id: string): PictureCut | null {
  const layout = layoutIn(state);
  const { background } = state.setup.scenario;
  const tile = layout.tiles.find((each) => tilePicture(state, each) === id);
  if (background && tile && (seat.seesSecrets || isTileExplored(state, tile))) {
    const { picture, cellPixels: side, origin } = background;
    const corners = tile.cells.map((cell): [number, number] => {
      const [x, y] = layout.pointOf(cell);
      return [origin[0] + x * side, origin[1] + y * side];
    });
    return { hash: picture, squares: { side, corners } };
  }
  const isOnToken = figureViews(state, seat.seesSecrets).some(({ picture }) => picture === id);
  return isOnToken ? { hash: id, squares: null } : null;
}
