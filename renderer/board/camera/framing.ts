import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import type { Cell } from '../../../shared/grid/cell.ts';
import { type Box, boxOfCells, centreOf, clamp, grow } from '../geometry.ts';
import type { Camera, Shot } from './camera.ts';

/** The camera never zooms out further than this by itself, so that figures stay legible. */
export const LEGIBLE_ZOOM = 40;
const CLOSEST_ZOOM = 72;
/** Pictures are painted at multiples of this, and are sharpest there. */
const ZOOM_STEP = 4;
const MAP_MARGIN = 0.75;

export function fitting(camera: Camera): Shot {
  const box = grow(camera.bounds, MAP_MARGIN);
  const zoom = Math.min(camera.width / box.width, camera.height / box.height, CLOSEST_ZOOM);
  const stepped = zoom < LEGIBLE_ZOOM ? zoom : Math.floor(zoom / ZOOM_STEP) * ZOOM_STEP;
  return { ...centreOf(box), zoom: stepped };
}

/** The nearest centre from which a span is in view, or, if it is too long, fills the view. */
function slide(centre: number, start: number, length: number, room: number): number {
  const [a, b] = [start + length - room / 2, start + room / 2];
  return clamp(centre, Math.min(a, b), Math.max(a, b));
}

/** The least pan that brings each box into view in turn, so that the last matters most. */
export function including(
  camera: Pick<Camera, 'width' | 'height' | 'goal'>,
  boxes: readonly Box[],
  from: Shot = camera.goal,
): Shot {
  let { x, y } = from;
  for (const box of boxes) {
    x = slide(x, box.x, box.width, camera.width / from.zoom);
    y = slide(y, box.y, box.height, camera.height / from.zoom);
  }
  return { x, y, zoom: from.zoom };
}

/** The whole map while it fits legibly, and otherwise as much as can be seen round the boxes. */
export function framing(camera: Camera, boxes: readonly Box[]): Shot {
  if (camera.isZoomChosen) return including(camera, boxes);
  const whole = fitting(camera);
  if (whole.zoom >= LEGIBLE_ZOOM) return whole;
  const wide = { ...camera.goal, zoom: LEGIBLE_ZOOM };
  return including(camera, [grow(camera.bounds, MAP_MARGIN), ...boxes], wide);
}

/** The cells of whoever is to act or to be chosen. */
export function subjectOf({ figures, offers, question, turn }: DungeonView): Cell[] {
  const offered = (type: string): Cell[] =>
    offers.flatMap((offer) => (offer.command.type === type && !offer.refusal ? (offer.cells ?? []) : []));
  const actorId = question?.figureId ?? turn?.figureId;
  const candidates = [
    offered('choose'),
    figures.find((figure) => figure.id === actorId)?.cells ?? [],
    offered('activate'),
    figures.flatMap((figure) => (figure.side === 'heroes' ? figure.cells : [])),
  ];
  return candidates.find((cells) => cells.length > 0) ?? [];
}

/** What to keep in view for these cells. If they lie too far apart, the first one wins. */
export function surroundings(cells: readonly Cell[]): Box[] {
  if (cells.length === 0) return [];
  return [grow(boxOfCells(cells), 2.5), grow(boxOfCells(cells.slice(0, 1)), 1.5)];
}
