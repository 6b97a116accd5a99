import { type Piece, sizeOfPiece } from '../../board/board.ts';
import { graphOn, type MoveGraph } from '../../board/move-graph.ts';
import { groundSeenIn } from '../../view/board.ts';
import type { DungeonView, MapView } from '../../view/schema.ts';
import { perObject } from '../memo.ts';

/** A boulder that is rolling will be gone by the time that anyone gets there. */
const atRest = perObject((map: MapView): MapView => {
  const rollers = map.rollers.filter(({ moving }) => !moving);
  return rollers.length === map.rollers.length ? map : { ...map, rollers };
});

/** The steps on which a figure plans a journey of several turns. Without one, those of a hero on foot. */
export function roadsOf({ map, outdoor }: DungeonView, figure?: Piece): MoveGraph {
  const ground = groundSeenIn({ map: atRest(map), outdoor });
  return figure ? graphOn(ground, sizeOfPiece(figure), figure.traits) : graphOn(ground, [1, 1], {});
}
