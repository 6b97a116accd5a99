import { type Cell, distance } from '../grid/cell.ts';
import { cellsBeside, edgeBetween } from '../grid/edge.ts';
import { flood, piecesOf } from './flood.ts';
import { type Plan, sidesOf } from './plan.ts';

/** Rooms may run off a cropped picture too, but along far less of their outline, or of the picture's. */
const OPEN_SHARE_OF_OUTLINE = 0.35;
const OPEN_SHARE_OF_PICTURE = 0.4;
/** Walls round less than this, with no door, are rocks and huts on an outdoor map. */
const LEAST_INDOOR_SHARE = 0.1;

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

/** The cells on either side of each door that leads outside. */
function doorstepsOf(plan: Plan, outside: ReadonlySet<Cell>): { step: Cell; inner: Cell; open: boolean }[] {
  return [...plan.doors].flatMap(([edge, { open }]) => {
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
  const inside = [...plan.floor].filter((cell) => !outside.has(cell));
  const doorsteps = doorstepsOf(plan, outside);
  const entrances = doorsteps.filter(({ open }) => !open).map(({ step }) => step);
  const entered = new Set(doorsteps.map(({ inner }) => inner));
  const buildings = piecesOf(inside, plan.stepsFrom).filter((cells) =>
    cells.some((cell) => entered.has(cell)),
  );
  const isOutdoors = doorsteps.length === 0 && inside.length < LEAST_INDOOR_SHARE * plan.floor.size;

  plan.outside = keepOutside ?? (buildings.length > 1 || isOutdoors);
  plan.entrance = entrances[0];
  if (plan.outside) return;
  const porch = (step: Cell): Cell[] =>
    [...flood([step], plan.openStepsFrom, 2).keys()].filter((cell) => distance(cell, step) <= 1);
  plan.floor = new Set([...inside, ...entrances.flatMap(porch)]);
}
