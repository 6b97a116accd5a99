import { type Cell, distance, neighbours } from '../../../grid/cell.ts';
import { cellsBeside, edgeBetween } from '../../../grid/edge.ts';
import { flood, piecesOf } from './flood.ts';
import { stepsWithGapsClosed } from './gaps.ts';
import { isGuarded, type Plan, type PlannedDoor, sidesOf } from './plan.ts';
import { LEAST_FLOOR } from './ways.ts';

/** Rooms may run off a cropped picture too, but along far less of their outline, or of the picture's. */
const OPEN_SHARE_OF_OUTLINE = 0.35;
const OPEN_SHARE_OF_PICTURE = 0.4;
/** Walls round less than this, with no door, are rocks and huts on an outdoor map. */
const LEAST_INDOOR_SHARE = 0.1;
/** A room behind an arch is walled nearly all round, which a nook between two buttresses is not. */
const MOST_GAP_SHARE = 0.25;

function isOutside(plan: Plan, region: readonly Cell[]): boolean {
  let open = 0;
  let closed = 0;
  for (const cell of region) {
    for (const next of sidesOf(cell)) {
      const edge = edgeBetween(cell, next);
      const isRock = plan.holds(next) && !plan.floor.has(next);
      if (isRock || plan.walls.has(edge) || plan.doors.has(edge)) closed++;
      else if (!plan.holds(next)) open++;
    }
  }
  const pictureOutline = 2 * (plan.width + plan.height);
  return open > OPEN_SHARE_OF_OUTLINE * (open + closed) || open > OPEN_SHARE_OF_PICTURE * pictureOutline;
}

/** A square of a region for each of its sides that is open to `beyond`. */
const mouthOf = (plan: Plan, region: readonly Cell[], beyond: ReadonlySet<Cell>): Cell[] =>
  region.flatMap((cell) => plan.openStepsFrom(cell).flatMap((next) => (beyond.has(next) ? cell : [])));

function isWalledRound(plan: Plan, region: readonly Cell[], beyond: ReadonlySet<Cell>): boolean {
  const own = new Set(region);
  const outline = region.flatMap(sidesOf).filter((next) => !own.has(next));
  return mouthOf(plan, region, beyond).length <= MOST_GAP_SHARE * outline.length;
}

/** Rooms that seem part of the outside only because their wall has a gap, each with the squares just inside it. */
function roomsBehindGaps(plan: Plan, open: ReadonlySet<Cell>): { cells: Cell[]; mouth: Cell[] }[] {
  const parts = piecesOf(open, stepsWithGapsClosed(plan));
  const exposed = new Set(parts.filter((part) => isOutside(plan, part)).flat());
  const nooks = parts.filter((part) => !isWalledRound(plan, part, exposed));
  for (const cell of nooks.flat()) exposed.add(cell);
  const sheltered = [...open].filter((cell) => !exposed.has(cell));
  return piecesOf(sheltered, plan.openStepsFrom)
    .filter((cells) => cells.length >= LEAST_FLOOR && isWalledRound(plan, cells, exposed))
    .map((cells) => ({ cells, mouth: mouthOf(plan, cells, exposed) }))
    .filter(({ mouth }) => mouth.length > 0);
}

/** A door with the outside on both hands tells of a room whose walls were too open to be recognised. */
export function warnOfLostDoors(plan: Plan): void {
  const isAway = (cell: Cell): boolean =>
    plan.holds(cell) && ![cell, ...neighbours(cell)].some((near) => plan.floor.has(near));
  const lost = new Set<PlannedDoor>(plan.doors.values());
  for (const [edge, door] of plan.doors) {
    if (!cellsBeside(edge).every(isAway)) lost.delete(door);
  }
  if (lost.size > 0) plan.warn('doorsOutside', { count: lost.size });
}

/** The cells on either side of each door that leads outside, those that anyone can open first. */
function doorstepsOf(plan: Plan, outside: ReadonlySet<Cell>): { step: Cell; inner: Cell; open: boolean }[] {
  const doors = [...plan.doors].sort(([, a], [, b]) => Number(isGuarded(a)) - Number(isGuarded(b)));
  return doors.flatMap(([edge, { open }]) => {
    const [inner, step] = cellsBeside(edge).sort((a, b) => Number(outside.has(a)) - Number(outside.has(b)));
    return outside.has(step) && !outside.has(inner) && plan.holds(inner) ? { step, inner, open } : [];
  });
}

/**
 * Given a plan that is floor all over, keeps what its walls enclose and a doorstep at each outer door.
 * Unless told, it keeps the ground outside too if that is the only way between two buildings, or most of the map.
 */
export function keepEnclosedFloor(plan: Plan, keepOutside: boolean | null): void {
  plan.isFloorGuessed = true;
  const regions = piecesOf(plan.floor, plan.openStepsFrom);
  const outside = new Set(regions.filter((region) => isOutside(plan, region)).flat());
  if (outside.size === 0) return;
  const arched = roomsBehindGaps(plan, outside);
  for (const cell of arched.flatMap(({ cells }) => cells)) outside.delete(cell);
  const mouths = arched.flatMap(({ mouth }) => mouth);
  const inside = [...plan.floor].filter((cell) => !outside.has(cell));
  const doorsteps = doorstepsOf(plan, outside);
  const entrances = doorsteps.filter(({ open }) => !open).map(({ step }) => step);
  const entered = new Set([...doorsteps.map(({ inner }) => inner), ...mouths]);
  const buildings = piecesOf(inside, plan.stepsFrom).filter((cells) =>
    cells.some((cell) => entered.has(cell)),
  );
  const isOutdoors = doorsteps.length === 0 && inside.length < LEAST_INDOOR_SHARE * plan.floor.size;

  plan.outside = keepOutside ?? (buildings.length > 1 || isOutdoors);
  plan.entrance = entrances[0] ?? mouths[0];
  if (plan.outside) return;
  if (arched.length > 0) plan.warn('gaps', { count: arched.length });
  const porch = (step: Cell): Cell[] =>
    [...flood([step], plan.openStepsFrom, 2).keys()].filter((cell) => distance(cell, step) <= 1);
  plan.floor = new Set([...inside, ...entrances.flatMap(porch)]);
}
