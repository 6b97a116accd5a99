import type { Cell } from '../../../grid/cell.ts';
import { isOblong } from '../../../grid/footprint.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { HEADINGS, type Heading, MAX_SIDE, type Point } from '../../model/scenario/vocabulary.ts';
import { cellOf, pointOf, type Rectangle, readLayer, rectangleRound, writeLayer } from './layers.ts';
import {
  type Bestiary,
  type Entry,
  monsterSize,
  rectangleOf,
  type Thing,
  thingsOf,
  withThing,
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

export function shifted(scenario: Scenario, by: Point): Scenario {
  const motion = { turns: 0, by };
  const shiftedRows = (rows: string[]): string[] =>
    writeLayer(
      new Map([...readLayer(rows)].map(([cell, character]) => [movedCell(cell, motion), character])),
    );
  const things = thingsOf(scenario).map((thing) => movedThing(thing, motion, NO_MONSTERS));
  const result = {
    ...things.reduce(withThing, scenario),
    floor: shiftedRows(scenario.floor),
    terrain: shiftedRows(scenario.terrain),
  };
  if (!scenario.background) return result;
  const { origin, cellPixels } = scenario.background;
  return {
    ...result,
    background: {
      ...scenario.background,
      origin: [origin[0] - by[0] * cellPixels, origin[1] - by[1] * cellPixels],
    },
  };
}

/** All that is drawn, or null if nothing is. */
export function extentOf(scenario: Scenario): Rectangle | null {
  const cells = [...readLayer(scenario.floor).keys(), ...readLayer(scenario.terrain).keys()];
  const corners = thingsOf(scenario).flatMap(({ value }) =>
    'from' in value
      ? [rectangleRound([value.from, value.to]).at]
      : 'to' in value
        ? [value.at, value.to]
        : [value.at],
  );
  const points = [...cells.map(pointOf), ...corners];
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

export function withoutMargin(scenario: Scenario): Scenario {
  const [left, top] = extentOf(scenario)?.at ?? [MARGIN, MARGIN];
  return shifted(scenario, [-left, -top]);
}
