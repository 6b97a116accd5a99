import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import type { Cell } from '../../../shared/grid/cell.ts';
import { type Box, boxOfCells, centreOf, clamp, gap, grow, type Point } from '../geometry.ts';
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

/** So many spaces fit in the height of a close-up: the first if the action allows it, or else the second. */
const CLOSE_UP_ROWS = [11, 17] as const;
/** The share of a close-up that the action keeps within. The rest is margin, or lies under the plates. */
const CLOSE_UP_MIDDLE = 0.66;

const CLOSE_UP_DRIFT = 3;

/** Centres on the action once it has drifted a few spaces, and holds still until then. */
function closeUp(camera: Camera, [action]: readonly Box[]): Shot {
  const { goal } = camera;
  if (!action) return goal;
  // The margin that `surroundings` adds may lie under the plates.
  const { width, height } = grow(action, -1.5);
  const slack = (zoom: number): Point => ({
    x: ((camera.width * CLOSE_UP_MIDDLE) / zoom - width) / 2,
    y: ((camera.height * CLOSE_UP_MIDDLE) / zoom - height) / 2,
  });
  const zoomFor = (rows: number): number => Math.round(camera.height / rows / ZOOM_STEP) * ZOOM_STEP;
  const near = zoomFor(CLOSE_UP_ROWS[0]);
  const zoom = slack(near).x >= 0 && slack(near).y >= 0 ? near : zoomFor(CLOSE_UP_ROWS[1]);
  const centre = centreOf(action);
  const { x, y } = slack(zoom);
  const holding = (from: Point): Shot => ({
    x: clamp(from.x, centre.x - Math.max(0, x), centre.x + Math.max(0, x)),
    y: clamp(from.y, centre.y - Math.max(0, y), centre.y + Math.max(0, y)),
    zoom,
  });
  // At the edge of the map, half the screen would otherwise show bare rock.
  const map = grow(camera.bounds, MAP_MARGIN);
  const best = holding({
    x: slide(centre.x, map.x, map.width, camera.width / zoom),
    y: slide(centre.y, map.y, map.height, camera.height / zoom),
  });
  const isGoodEnough =
    zoom === goal.zoom && gap(goal, holding(goal)) === 0 && gap(goal, best) < CLOSE_UP_DRIFT;
  return isGoodEnough ? goal : best;
}

/** What will be in sight with no plate over it. */
export function clearSight({ comingSight, isCloseUp }: Camera): Box {
  if (!isCloseUp) return comingSight;
  const height = comingSight.height * CLOSE_UP_MIDDLE;
  return { ...comingSight, y: centreOf(comingSight).y - height / 2, height };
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

/** Where the camera goes to keep up with the action. */
export function following(camera: Camera, boxes: readonly Box[]): Shot {
  return camera.isCloseUp && !camera.isZoomChosen ? closeUp(camera, boxes) : including(camera, boxes);
}

/** The whole map while it fits legibly, and otherwise as much as can be seen round the boxes. */
export function framing(camera: Camera, boxes: readonly Box[]): Shot {
  if (camera.isZoomChosen || camera.isCloseUp) return following(camera, boxes);
  const whole = fitting(camera);
  if (whole.zoom >= LEGIBLE_ZOOM) return whole;
  const wide = { ...camera.goal, zoom: LEGIBLE_ZOOM };
  return including(camera, [grow(camera.bounds, MAP_MARGIN), ...boxes], wide);
}

/** The cells of whoever is to act or to be chosen. */
export function subjectOf({ figures, offers, question, suggestions, turn }: DungeonView): Cell[] {
  const offered = (type: string): Cell[] =>
    offers.flatMap((offer) => (offer.command.type === type && !offer.refusal ? (offer.cells ?? []) : []));
  const actorId = question?.figureId ?? turn?.figureId;
  const candidates = [
    offered('choose'),
    figures.find((figure) => figure.id === actorId)?.cells ?? [],
    figures.find((figure) => figure.id === suggestions?.[0]?.figureId)?.cells ?? [],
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
