import type { DungeonView, FigureView, Offer } from '../../../shared/dungeon/view/schema.ts';
import { type Cell, ORTHOGONALS, shift } from '../../../shared/grid/cell.ts';
import { cellsBeside } from '../../../shared/grid/edge.ts';
import {
  type Box,
  baseCentre,
  boxOfCells,
  boxOfEdges,
  cellUnder,
  contains,
  gap,
  type Point,
} from '../geometry.ts';
import type { Part } from '../map-index.ts';
import { foggedZones } from '../zones.ts';

/** Where the player points. The keyboard's cursor can only stand on whole cells. */
export interface Aim {
  point: Point;
  byKeyboard: boolean;
  byTouch?: boolean;
  /** It adds a figure to the selection, or takes it out. */
  selects?: boolean;
}

/** All that stands or is offered there. */
export interface Spot {
  cell: Cell;
  /** The cell or the door that is pointed at, and the whole of the thing that stands there. */
  cursor: Box;
  box: Box;
  figure: FigureView | null;
  door: Part<'doors'> | null;
  /** The legal ones come first. */
  offers: Offer[];
}

const DOOR_DEPTH = 0.5;

const isMove = (offer: Offer): boolean => offer.command.type === 'move';
const isLarge = (offer: Offer): boolean => (offer.cells?.length ?? 0) > 1;
const doorIdOf = ({ command }: Offer): number | null => (command.type === 'door' ? command.door : null);

export const activeFigure = (view: DungeonView): FigureView | undefined =>
  view.figures.find((figure) => figure.id === view.turn?.figureId);

/** The strip along a door that answers to the pointer. */
export function doorBox(door: Part<'doors'>): Box {
  const box = boxOfEdges(door.edges);
  return box.height === 0
    ? { ...box, y: box.y - DOOR_DEPTH / 2, height: DOOR_DEPTH }
    : { ...box, x: box.x - DOOR_DEPTH / 2, width: DOOR_DEPTH };
}

/** A click in the middle of this box finds the offer. */
export function offerBox(offer: Offer, view: DungeonView): Box {
  const door = view.map.doors.find(({ id }) => id === doorIdOf(offer));
  return door ? doorBox(door) : boxOfCells(offer.cells ?? []);
}

/** A large base can cover a cell in many ways: the pointer holds it by the middle, the cursor by a corner. */
function movesAt(view: DungeonView, { point, byKeyboard }: Aim): Offer[] {
  const cell = cellUnder(point);
  const moves = view.offers.filter((offer) => isMove(offer) && offer.cells?.includes(cell));
  if (byKeyboard) return moves.filter((move) => Math.min(...(move.cells ?? [])) === cell);
  const gapTo = (cells: Cell[] = []): number => gap(baseCentre(cells), point);
  const nearest = moves.sort((a, b) => gapTo(a.cells) - gapTo(b.cells))[0];
  const own = activeFigure(view)?.cells;
  if (!nearest || (own?.includes(cell) && gapTo(own) < gapTo(nearest.cells))) return [];
  return [nearest];
}

function doorsAt({ map }: DungeonView, { point, byKeyboard }: Aim): Part<'doors'>[] {
  const cell = cellUnder(point);
  // Nothing else can be meant in the dark behind a door, so all of that cell counts.
  const takesWholeCell = byKeyboard || !map.tiles.some((tile) => tile.cells.includes(cell));
  return map.doors.filter((door) =>
    takesWholeCell
      ? door.edges.some((edge) => cellsBeside(edge).includes(cell))
      : contains(doorBox(door), point),
  );
}

/** A zone's compass and all its fog stand for the zone: they choose it, or look into it from its edge. */
function zoneOffersAt(view: DungeonView, cell: Cell): Offer[] {
  const offers = view.offers.filter(({ command }) => command.type === 'choose' || command.type === 'look');
  if (!view.outdoor || offers.length === 0) return [];
  const zone = foggedZones(view.map).find((cells) => cells.includes(cell)) ?? [];
  const edge = (activeFigure(view)?.cells ?? []).flatMap((own) =>
    ORTHOGONALS.map((step) => shift(own, ...step)),
  );
  return offers.filter(({ command, cells = [] }) =>
    (command.type === 'look' ? edge : cells).some((each) => zone.includes(each)),
  );
}

export function spotAt(view: DungeonView, aim: Aim): Spot {
  const cell = cellUnder(aim.point);
  const standing = view.figures.filter(({ cells }) => cells.includes(cell));
  const figure = standing.find(({ life, inside }) => life > 0 && !inside) ?? standing[0] ?? null;
  const doors = doorsAt(view, aim);
  const onDoors = view.offers.filter((offer) => doors.some(({ id }) => id === doorIdOf(offer)));
  const deeds = view.offers.filter(
    (offer) => !isMove(offer) && doorIdOf(offer) === null && offer.cells?.includes(cell),
  );
  // On bare ground a click most likely means to walk there, not to aim at it.
  const yieldsToMove = ({ command }: Offer): boolean => command.type === 'attack' && !figure;
  const onCell = [
    ...deeds.filter((deed) => !yieldsToMove(deed)),
    ...movesAt(view, aim),
    ...deeds.filter(yieldsToMove),
    ...zoneOffersAt(view, cell).filter((offer) => !deeds.includes(offer)),
  ];

  const door = doors[0] ?? null;
  const pointsAtDoor = door !== null && !aim.byKeyboard && (onDoors.length > 0 || !door.open);
  // The middle of a large base may lie in a doorway.
  const found = pointsAtDoor ? [...onCell.filter(isLarge), ...onDoors] : [...onCell, ...onDoors];
  const offers = [...found.filter((offer) => !offer.refusal), ...found.filter((offer) => offer.refusal)];
  if (pointsAtDoor && found.length === onDoors.length) {
    return { cell, cursor: doorBox(door), box: doorBox(door), figure: null, door, offers };
  }
  const [first] = offers;
  const base = first && doorIdOf(first) === null ? first.cells : figure?.cells;
  return { cell, cursor: boxOfCells([cell]), box: boxOfCells(base ?? [cell]), figure, door, offers };
}

export function isSameSpot(a: Spot, b: Spot): boolean {
  const sameOffers =
    a.offers.length === b.offers.length && a.offers.every((offer) => b.offers.includes(offer));
  return sameOffers && a.cell === b.cell && a.figure === b.figure && a.door === b.door;
}
