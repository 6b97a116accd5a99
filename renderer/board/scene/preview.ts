import type { DungeonView, FigureView, Offer } from '../../../shared/dungeon/view/schema.ts';
import type { Cell } from '../../../shared/grid/cell.ts';
import {
  beamPicture,
  dotPicture,
  framePicture,
  pipPicture,
  reachColour,
  SEARCHED,
  signPicture,
} from '../art/marks.ts';
import { FIRE, IVORY, SEARCH, themeColour } from '../art/palette.ts';
import { areaPiece } from '../art/regions.ts';
import { haloPicture, tokenPicture } from '../art/tokens.ts';
import {
  type Box,
  baseCentre,
  between,
  boxOfCells,
  cellCentre,
  centreOf,
  gap,
  heading,
  type Point,
} from '../geometry.ts';
import { reachKindOf } from '../offers/reach.ts';
import { activeFigure, offerBox } from '../offers/spot.ts';
import type { Piece } from '../stage/piece.ts';
import type { Marks } from './offer-marks.ts';

/** What the player, or a panel, is pointing at. */
export interface Pointing {
  offer: Offer | null;
  figureId: string | null;
  /** The keyboard's cursor, or the referee's. */
  cursor: Box | null;
}

const DOT_SPACING = 0.25;
/** A step any longer than a diagonal jump is a flight of stairs, and leaves no trail. */
const LONGEST_STRIDE = 3;

function dots(from: Point, to: Point, colour: string): Piece[] {
  const count = Math.round(gap(from, to) / DOT_SPACING);
  const picture = dotPicture(colour);
  return Array.from({ length: count }, (_, dot) => ({ picture, at: between(from, to, (dot + 1) / count) }));
}

export function beam(from: Point, to: Point, colour: string): Piece {
  return {
    picture: beamPicture(colour),
    at: between(from, to, 0.5),
    angle: heading(from, to),
    stretch: gap(from, to),
  };
}

export function frame(box: Box, colour: string): Piece {
  return { picture: framePicture(box.width, box.height, colour), at: centreOf(box) };
}

export function halo({ cells }: FigureView, colour: string): Piece {
  const box = boxOfCells(cells);
  return { picture: haloPicture(box.width, box.height, colour), at: centreOf(box) };
}

/** Dots from each base to the next. */
export function trail(bases: readonly Cell[][], colour: string): Piece[] {
  const stops = bases.map(baseCentre);
  return stops.slice(1).flatMap((to, index) => {
    const from = stops[index] ?? to;
    return gap(from, to) > LONGEST_STRIDE ? [] : dots(from, to, colour);
  });
}

function routeMarks(offer: Offer, walker: FigureView | undefined): Marks {
  const end = offer.route?.steps.at(-1);
  if (!offer.route || !end || !walker) return { under: [], over: [] };
  const at = baseCentre(end);
  const ghost = { picture: tokenPicture({ ...walker, cells: end }, false), at, alpha: 0.6 };
  const pip = pipPicture(String(offer.route.cost), reachColour(reachKindOf(offer)));
  return {
    under: [...trail([walker.cells, ...offer.route.steps], IVORY), ghost],
    over: [{ picture: pip, at }],
  };
}

export function sightLine({ line, refusal }: Pick<Offer, 'line' | 'refusal'>): Piece[] {
  if (!line) return [];
  const [start, end] = [cellCentre(line.from), cellCentre(line.to)];
  const length = gap(start, end);
  if (length === 0) return [];
  const from = between(start, end, 0.44 / length);
  if (line.blockedAt) {
    const stop = { x: line.blockedAt[0], y: line.blockedAt[1] };
    const danger = themeColour('danger');
    const cross = { picture: signPicture('cross-mark', 0.42, danger), at: stop };
    return [beam(from, stop, IVORY), ...dots(stop, end, danger), cross];
  }
  const colour = refusal ? IVORY : themeColour('gold');
  const to = between(end, start, 0.44 / length);
  const range = { picture: pipPicture(String(line.range), colour), at: between(start, end, 0.5), scale: 0.8 };
  return [beam(from, to, colour), ...(line.range > 1 ? [range] : [])];
}

/** Where a leap, or a figure that is knocked back, comes down. */
function landingMarks({ landing, route, command, figureId }: Offer, view: DungeonView): Piece[] {
  const thrownId = command.type === 'choose' ? (figureId ?? view.question?.figureId) : null;
  const figure = view.figures.find(({ id }) => id === thrownId) ?? activeFigure(view);
  if (!landing || !figure) return [];
  const at = baseCentre(landing);
  const ghost = { picture: tokenPicture({ ...figure, cells: landing }, false), at, alpha: 0.6 };
  return [
    ...dots(baseCentre(route?.steps.at(-1) ?? figure.cells), at, FIRE),
    frame(boxOfCells(landing), FIRE),
    ghost,
  ];
}

/** While a search is pointed at, the ground that earlier ones of its kind have covered. */
function searchedMarks({ command }: Offer, { map: { searched } }: DungeonView): Piece[] {
  const order = command.type === 'order' ? command.order : null;
  const cells =
    order === 'searchTraps' ? searched.traps : order === 'searchPassages' ? searched.passages : [];
  return cells.map((cell) => ({ picture: SEARCHED, at: cellCentre(cell) }));
}

function victimSign({ cells }: FigureView): Piece {
  const { x, y, width } = boxOfCells(cells);
  return {
    picture: signPicture('crosshair', 0.42, themeColour('danger')),
    at: { x: x + width / 2, y: y + 0.02 },
  };
}

function offerPreview(offer: Offer, view: DungeonView): Marks {
  const isAttack = offer.command.type === 'attack';
  const route = routeMarks(offer, activeFigure(view));
  const victims = view.figures.filter(({ id }) => offer.victims?.includes(id));
  const isOnVictim = victims.some(({ cells }) => cells.some((cell) => offer.cells?.includes(cell)));
  const under = [
    ...searchedMarks(offer, view),
    ...(offer.area?.length ? [areaPiece(offer.area, isAttack || offer.victims ? FIRE : SEARCH)] : []),
    ...(offer.cells && !isOnVictim ? [frame(offerBox(offer, view), offer.refusal ? '#8b8880' : IVORY)] : []),
    ...victims.map((victim) => halo(victim, themeColour('danger'))),
    ...route.under,
    ...landingMarks(offer, view),
  ];
  const signs = offer.area?.length || victims.length > 1 ? victims.map(victimSign) : [];
  return { under, over: [...sightLine(offer), ...route.over, ...signs] };
}

/** What would happen: the walk, the line of sight, the area and the victims. */
export function previewMarks(view: DungeonView, { offer, figureId, cursor }: Pointing): Marks {
  const { under, over } = offer ? offerPreview(offer, view) : { under: [], over: [] };
  const figure = view.figures.find(({ id }) => id === figureId);
  return {
    under: figure ? [...under, halo(figure, IVORY)] : under,
    over: cursor ? [...over, frame(cursor, themeColour('link'))] : over,
  };
}
