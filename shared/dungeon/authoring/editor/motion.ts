import { derived } from '../../../core/memo.ts';
import type { Cell } from '../../../grid/cell.ts';
import { isOblong } from '../../../grid/footprint.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { withActionsChanged } from '../../model/scenario/trigger-parts.ts';
import { HEADINGS, type Heading, MAX_SIDE, type Point } from '../../model/scenario/vocabulary.ts';
import { cellOf, pointOf, type Rectangle, rectangleRound } from './layers.ts';
import { extentOfRows, shiftedRows } from './rows.ts';
import {
  type Bestiary,
  type Entry,
  entriesIn,
  monsterSize,
  PLACED_LISTS,
  type PlacedList,
  pointsIn,
  rectangleOf,
  type Thing,
} from './things.ts';

/** So many quarter turns clockwise about the map's corner, then a shift. */
export interface Motion {
  turns: number;
  by: Point;
}

export const turnedHeading = (heading: Heading, turns: number): Heading =>
  HEADINGS[(HEADINGS.indexOf(heading) + turns) % HEADINGS.length] ?? heading;

function movedCorner(corner: Point, { turns, by }: Motion): Point {
  let [x, y] = corner;
  for (let turn = 0; turn < turns % 4; turn++) [x, y] = [-y, x];
  return [x + by[0], y + by[1]];
}

export function movedRectangle({ at, to }: Rectangle, motion: Motion): Rectangle {
  const corners = rectangleRound([movedCorner(at, motion), movedCorner([to[0] + 1, to[1] + 1], motion)]);
  return { at: corners.at, to: [corners.to[0] - 1, corners.to[1] - 1] };
}

export const movedCell = (cell: Cell, motion: Motion): Cell =>
  cellOf(movedRectangle({ at: pointOf(cell), to: pointOf(cell) }, motion).at);

/** The motion that turns a rectangle and puts its middle on a point. */
export function motionOnto(rectangle: Rectangle, turns: number, [x, y]: Point): Motion {
  const [middleX, middleY] = middleOf(movedRectangle(rectangle, { turns, by: [0, 0] }));
  return { turns, by: [x - middleX, y - middleY] };
}

export const middleOf = ({ at, to }: Rectangle): Point => [
  Math.floor((at[0] + to[0]) / 2),
  Math.floor((at[1] + to[1]) / 2),
];

export function movedThing<Moved extends Thing | Entry>(
  thing: Moved,
  motion: Motion,
  bestiary: Bestiary,
): Moved {
  const value: (Thing | Entry)['value'] = thing.value;
  if ('from' in value) {
    const ends = [movedCorner(value.from, motion), movedCorner(value.to, motion)];
    const { at, to } = rectangleRound(ends);
    // A turn may leave it running backwards.
    const [from, end] = motion.turns === 0 ? ends : [at, to];
    return { ...thing, value: { ...value, from, to: end } };
  }
  const { at, to } = movedRectangle(rectangleOf(thing, bestiary), motion);
  const swapsSides =
    'turned' in value && motion.turns % 2 === 1 && isOblong(monsterSize(bestiary, value.kind));
  return {
    ...thing,
    value: {
      ...value,
      at,
      ...('to' in value && { to }),
      ...('heading' in value && { heading: turnedHeading(value.heading, motion.turns) }),
      ...(swapsSides && { turned: !value.turned }),
    },
  };
}

/** Shifting turns nothing, so the size of a base does not matter. */
const NO_MONSTERS: Bestiary = { monsters: [] };

export function shiftedEntries(
  list: PlacedList,
  values: readonly Entry['value'][],
  by: Point,
): Entry['value'][] {
  return values.map((value) => movedThing({ list, value } as Entry, { turns: 0, by }, NO_MONSTERS).value);
}

/** The other fields of a scenario that hold places. */
export const FEW_PLACED = ['start', 'stairs', 'triggers', 'background'] as const;

export function shiftedFew(scenario: Scenario, name: (typeof FEW_PLACED)[number], by: Point): unknown {
  const moved = ([x, y]: Point): Point => [x + by[0], y + by[1]];
  const { start, stairs, triggers, background } = scenario;
  if (name === 'start') return start.map(moved);
  if (name === 'stairs') return stairs.map(({ from, to }) => ({ from: moved(from), to: moved(to) }));
  if (name === 'triggers') {
    return triggers.map((trigger) =>
      withActionsChanged(trigger, (action) =>
        action.kind === 'spawn' ? { ...action, at: moved(action.at) } : action,
      ),
    );
  }
  if (!background) return undefined;
  const { origin, cellPixels } = background;
  return { ...background, origin: [origin[0] - by[0] * cellPixels, origin[1] - by[1] * cellPixels] };
}

export function shifted(scenario: Scenario, by: Point): Scenario {
  const lists = PLACED_LISTS.filter((list) => scenario[list]);
  const others = FEW_PLACED.filter((name) => scenario[name]);
  return {
    ...scenario,
    ...Object.fromEntries(lists.map((list) => [list, shiftedEntries(list, entriesIn(scenario, list), by)])),
    ...Object.fromEntries(others.map((name) => [name, shiftedFew(scenario, name, by)])),
    floor: shiftedRows(scenario.floor, by),
    terrain: shiftedRows(scenario.terrain, by),
  };
}

/** The top left and the bottom right corner of what a list holds, or none if it is empty. */
const cornersOf = derived((values: readonly Thing['value'][]): Point[] => {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  const include = (x: number, y: number): void => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  };
  for (const value of values) {
    if ('from' in value) include(Math.min(value.from[0], value.to[0]), Math.min(value.from[1], value.to[1]));
    else include(value.at[0], value.at[1]);
    if ('to' in value && 'at' in value) include(value.to[0], value.to[1]);
  }
  return values.length > 0
    ? [
        [left, top],
        [right, bottom],
      ]
    : [];
});

/** All that is drawn, or null if nothing is. */
export function extentOf(scenario: Scenario): Rectangle | null {
  const layers = [scenario.floor, scenario.terrain].flatMap((rows) => extentOfRows(rows) ?? []);
  const lists = [
    ...PLACED_LISTS.map((list) => entriesIn(scenario, list)),
    pointsIn(scenario).map(({ value }) => value),
  ];
  const points = [
    ...layers.flatMap(({ at, to }) => [at, to]),
    ...lists.flatMap((values) => cornersOf(values)),
  ];
  return points.length > 0 ? rectangleRound(points) : null;
}

/** How far from the corner of the sheet a draft is laid while it is open. */
export const MARGIN = 120;

/** A file's map starts at its corner. This leaves room to draw to the north and the west of it too. */
export function withMargin(scenario: Scenario): Scenario {
  const [right, bottom] = extentOf(scenario)?.to ?? [0, 0];
  const roomBefore = (last: number): number =>
    Math.max(0, Math.min(MARGIN, Math.floor((MAX_SIDE - 1 - last) / 2)));
  return shifted(scenario, [roomBefore(right), roomBefore(bottom)]);
}

export function shiftToCorner(scenario: Scenario): Point {
  const [left, top] = extentOf(scenario)?.at ?? [MARGIN, MARGIN];
  return [-left, -top];
}

export const withoutMargin = (scenario: Scenario): Scenario => shifted(scenario, shiftToCorner(scenario));
