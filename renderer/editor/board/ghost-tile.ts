import type { Placing } from '../../../shared/dungeon/authoring/editor/box-tiles.ts';
import {
  cellsBeyond,
  type Exit,
  edgesOfExit,
  freeExitsOf,
} from '../../../shared/dungeon/authoring/editor/exits.ts';
import { grownBy, rectangleOfCells } from '../../../shared/dungeon/authoring/editor/layers.ts';
import type { Scenario } from '../../../shared/dungeon/model/scenario/schema.ts';
import { distance } from '../../../shared/grid/cell.ts';
import { signPicture } from '../../board/art/marks.ts';
import { IVORY, REACH, themeColour } from '../../board/art/palette.ts';
import { areaPiece } from '../../board/art/regions.ts';
import { type Box, boxOfCells, boxOfEdges, centreOf, grow } from '../../board/geometry.ts';
import type { Piece } from '../../board/stage/piece.ts';
import { framePiece } from './marks.ts';

/** In spaces from the tile in hand. A large map has thousands of exits. */
const EXITS_SHOWN_WITHIN = 40;

const sillOf = (exit: Exit): Box => grow(boxOfEdges(edgesOfExit(exit)), 0.18);

const signPiece = (icon: string, box: Box, size: number, colour: string): Piece => ({
  picture: signPicture(icon, size, colour),
  at: centreOf(box),
});

/** The tile in hand where it would lie, with its joints, its own exits and its new walls, and the draft's free exits. */
export function ghostPieces(scenario: Scenario, { cells, fits, joints, loose, walls }: Placing): Piece[] {
  const [good, danger] = [themeColour('good'), themeColour('danger')];
  const invitations = freeExitsOf(
    scenario,
    grownBy(rectangleOfCells(cells.slice(0, 1)), EXITS_SHOWN_WITHIN + 1),
  )
    .map(cellsBeyond)
    .filter(([first = 0]) => !cells.includes(first) && distance(first, cells[0] ?? 0) <= EXITS_SHOWN_WITHIN)
    .map((beyond) => areaPiece(beyond, REACH, true));
  if (!fits)
    return [...invitations, areaPiece(cells, danger), signPiece('cancel', boxOfCells(cells), 0.9, danger)];
  return [
    ...invitations,
    areaPiece(cells, joints.length > 0 ? good : IVORY),
    ...loose.map((exit) => framePiece(sillOf(exit), REACH)),
    ...walls.map((edge) => signPiece('brick-wall', boxOfEdges([edge]), 0.55, IVORY)),
    ...joints.map((exit) => signPiece('puzzle', sillOf(exit), 0.9, good)),
  ];
}
