import type { DungeonView, Offer } from '../../../shared/dungeon/view/schema.ts';
import { bracketsPicture, framePicture, lookoutPicture, reachPicture } from '../art/marks.ts';
import { IVORY, SEARCH, themeColour } from '../art/palette.ts';
import { areaPiece } from '../art/regions.ts';
import { baseCentre, cellCentre, centreOf, grow } from '../geometry.ts';
import { reachOf } from '../offers/reach.ts';
import { offerBox } from '../offers/spot.ts';
import type { Piece } from '../stage/piece.ts';

/** Pieces to go under the figures, and over them. */
export interface Marks {
  under: Piece[];
  over: Piece[];
}

export const NO_MARKS: Marks = { under: [], over: [] };

export function searchAreas(view: DungeonView): Piece[] {
  return view.figures
    .filter(({ searchArea }) => searchArea.length > 0)
    .map(({ searchArea }) => areaPiece(searchArea, SEARCH, true));
}

/** Only what a player is likely to be looking for is marked. The rest answers to the pointer. */
function invitationColour({ command, cells = [] }: Offer, view: DungeonView): string | null {
  switch (command.type) {
    case 'attack':
      return view.figures.some((figure) => figure.cells.some((cell) => cells.includes(cell)))
        ? themeColour('danger')
        : null;
    case 'activate':
      return view.turn ? null : IVORY;
    case 'door':
      return command.open ? themeColour('gold') : null;
    case 'chest':
    case 'choose':
    case 'freeFromWeb':
    case 'lever':
    case 'takeObject':
    case 'useObject':
      return themeColour('gold');
    default:
      return null;
  }
}

/** Where the active figure can go, and what can be clicked. */
export function offerMarks(view: DungeonView): Marks {
  const under: Piece[] = [];
  for (const [cell, kind] of reachOf(view.offers))
    under.push({ picture: reachPicture(kind), at: cellCentre(cell) });

  for (const { command, reveals, refusal, cells = [] } of view.offers) {
    if (command.type === 'move' && reveals && !refusal)
      under.push({ picture: lookoutPicture(true), at: baseCentre(cells) });
  }

  const brackets = new Map<string, Piece>();
  for (const offer of view.offers) {
    const colour = offer.cells && !offer.refusal && invitationColour(offer, view);
    if (!colour) continue;
    const box = grow(offerBox(offer, view), offer.command.type === 'door' ? 0.1 : 0);
    const at = centreOf(box);
    brackets.set(`${at.x} ${at.y}`, { picture: bracketsPicture(box.width, box.height, colour), at });
    if (offer.command.type === 'choose')
      under.push({ picture: framePicture(box.width, box.height, colour), at });
  }
  return { under: [...under, ...brackets.values()], over: [] };
}
