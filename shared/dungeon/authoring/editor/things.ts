import { derived } from '../../../core/memo.ts';
import type { Cell } from '../../../grid/cell.ts';
import { cellsBeside } from '../../../grid/edge.ts';
import type { Size } from '../../../grid/footprint.ts';
import type { Pack } from '../../model/content/schema.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { actionsIn, withActionsChanged } from '../../model/scenario/trigger-parts.ts';
import type { Trigger, TriggerAction } from '../../model/scenario/trigger-schema.ts';
import { BOULDER_SIDE, type Point } from '../../model/scenario/vocabulary.ts';
import { entriesNear, type Placed } from './entry-index.ts';
import { cellsOfRectangle, overlap, type Rectangle, rectangleRound } from './layers.ts';
import { planOf } from './plan.ts';

/** The lists of a scenario whose entries have a place. Where things lie on one another, the earlier list is on top. */
export const PLACED_LISTS = [
  'doors',
  'walls',
  'monsters',
  'escorts',
  'objects',
  'boulders',
  'treasure',
  'levers',
  'traps',
  'ramps',
  'decor',
  'regions',
] as const;
export type PlacedList = (typeof PLACED_LISTS)[number];
export type Spawn = Extract<TriggerAction, { kind: 'spawn' }>;
export type Bestiary = Pick<Pack, 'monsters'>;

/** An entry of one of those lists, apart from any scenario. */
export type Entry = {
  [List in PlacedList]: { list: List; value: NonNullable<Scenario[List]>[number] };
}[PlacedList];

const NO_ENTRIES: readonly never[] = [];

/** A scenario may lack its list of objects. */
export const entriesIn = (scenario: Scenario, list: PlacedList | 'stairs'): readonly Entry['value'][] =>
  scenario[list] ?? NO_ENTRIES;

/** `part` tells the two ends of a staircase apart, and the actions of a trigger. */
export interface ThingRef {
  list: PlacedList | 'start' | 'stairs' | 'triggers';
  index: number;
  part: number;
}

/** Anything that can be picked up on the map. */
export type Thing = Omit<ThingRef, 'list'> &
  (Entry | { list: 'start' | 'stairs'; value: { at: Point } } | { list: 'triggers'; value: Spawn });

export const isSameThing = (a: ThingRef, b: ThingRef): boolean =>
  a.list === b.list && a.index === b.index && a.part === b.part;

export const refTo = ({ list, index, part }: ThingRef): ThingRef => ({ list, index, part });

export const isEntry = (thing: Thing): thing is Thing & Entry =>
  PLACED_LISTS.some((list) => list === thing.list);

export const withActions = (trigger: Omit<Trigger, 'then'>, actions: TriggerAction[]): Trigger => ({
  ...trigger,
  // biome-ignore lint/suspicious/noThenProperty: a list, so it is never taken for a promise
  then: actions,
});

const startsIn = derived((start: Scenario['start']) =>
  start.map((at, index): Thing => ({ list: 'start', index, part: 0, value: { at } })),
);

const stairsIn = derived((stairs: Scenario['stairs']) =>
  stairs.flatMap(({ from, to }, index) =>
    [from, to].map((at, part): Thing => ({ list: 'stairs', index, part, value: { at } })),
  ),
);

export const spawnsIn = derived((triggers: Scenario['triggers']) =>
  triggers.flatMap((trigger, index) =>
    actionsIn(trigger).flatMap((value, part): Thing[] =>
      value.kind === 'spawn' ? [{ list: 'triggers', index, part, value }] : [],
    ),
  ),
);

/** The things that are no entries of a list. */
export const pointsIn = ({ start, triggers, stairs }: Scenario): Thing[] => [
  ...startsIn(start),
  ...spawnsIn(triggers),
  ...stairsIn(stairs),
];

function fromTheTop(points: Thing[], entriesOf: (list: PlacedList) => Thing[]): Thing[] {
  const [doors = [], walls = [], ...rest] = PLACED_LISTS.map(entriesOf);
  return doors.concat(walls, points, ...rest);
}

/** From the top down. */
export function thingsOf(scenario: Scenario): Thing[] {
  return fromTheTop(pointsIn(scenario), (list) =>
    entriesIn(scenario, list).map((value, index) => ({ list, index, part: 0, value }) as Thing),
  );
}

/** The entries of one list that cover a space of the rectangle. */
export function placedIn(
  scenario: Scenario,
  list: PlacedList,
  rectangle: Rectangle,
  bestiary: Bestiary,
): (Thing & Entry)[] {
  return entriesNear(list, entriesIn(scenario, list) as readonly Placed[], rectangle)
    .map(([index, value]) => ({ list, index, part: 0, value }) as Thing & Entry)
    .filter((thing) => overlap(boundsOf(thing, bestiary), rectangle));
}

/** Those that cover a space of the rectangle, from the top down. */
export function thingsIn(scenario: Scenario, rectangle: Rectangle, bestiary: Bestiary): Thing[] {
  const points = pointsIn(scenario).filter((thing) => overlap(boundsOf(thing, bestiary), rectangle));
  return fromTheTop(points, (list) => placedIn(scenario, list, rectangle, bestiary));
}

/** The things that one place in one of a scenario's lists stands for, such as the two ends of a staircase. */
export function thingsInList(scenario: Scenario, name: string, index: number): Thing[] {
  const list = PLACED_LISTS.find((each) => each === name);
  if (!list) return pointsIn(scenario).filter((thing) => thing.list === name && thing.index === index);
  const value = entriesIn(scenario, list)[index];
  return value ? [{ list, index, part: 0, value } as Thing] : [];
}

export const thingAt = (scenario: Scenario, ref: ThingRef): Thing | undefined =>
  thingsInList(scenario, ref.list, ref.index).find(({ part }) => part === ref.part);

export function monsterSize(bestiary: Bestiary, kind: string, turned = false): Size {
  const [width, height] = bestiary.monsters.find(({ id }) => id === kind)?.size ?? [1, 1];
  return turned ? [height, width] : [width, height];
}

function sizeOf(thing: Thing | Entry, bestiary: Bestiary): Size {
  if (thing.list === 'monsters') return monsterSize(bestiary, thing.value.kind, thing.value.turned);
  if (thing.list === 'triggers') return monsterSize(bestiary, thing.value.monster);
  return thing.list === 'boulders' || thing.list === 'ramps' ? [BOULDER_SIDE, BOULDER_SIDE] : [1, 1];
}

/** The cells that it covers, or for a wall or a door, those on both sides of it. */
export function rectangleOf(thing: Thing | Entry, bestiary: Bestiary): Rectangle {
  const { value } = thing;
  if ('from' in value) {
    const { at, to } = rectangleRound([value.from, value.to]);
    return at[1] === to[1]
      ? { at: [at[0], at[1] - 1], to: [to[0] - 1, at[1]] }
      : { at: [at[0] - 1, at[1]], to: [at[0], to[1] - 1] };
  }
  if ('to' in value) return rectangleRound([value.at, value.to]);
  const [width, height] = sizeOf(thing, bestiary);
  return { at: value.at, to: [value.at[0] + width - 1, value.at[1] + height - 1] };
}

/** As `rectangleOf`, but a wall of no length has a place too. */
export function boundsOf(thing: Thing | Entry, bestiary: Bestiary): Rectangle {
  const rectangle = rectangleOf(thing, bestiary);
  return rectangle.at[0] <= rectangle.to[0] ? rectangle : rectangleRound([rectangle.at, rectangle.to]);
}

export const cellsOfThing = (thing: Thing | Entry, bestiary: Bestiary): Cell[] =>
  cellsOfRectangle(rectangleOf(thing, bestiary));

export const replaced = <Value>(list: readonly Value[], index: number, value: Value): Value[] =>
  list.map((each, place) => (place === index ? value : each));

/** The scenario with this thing in place of the one that it refers to. */
export function withThing(scenario: Scenario, thing: Thing): Scenario {
  const { index, part } = thing;
  if (isEntry(thing))
    return { ...scenario, [thing.list]: replaced(entriesIn(scenario, thing.list), index, thing.value) };
  if (thing.list === 'triggers') {
    const triggers = scenario.triggers.map((trigger, place) =>
      place === index
        ? withActionsChanged(trigger, (action, at) => (at === part ? thing.value : action))
        : trigger,
    );
    return { ...scenario, triggers };
  }
  const { at } = thing.value;
  if (thing.list === 'start') return { ...scenario, start: replaced(scenario.start, index, at) };
  const end = part === 0 ? { from: at } : { to: at };
  return {
    ...scenario,
    stairs: scenario.stairs.map((stairs, place) => (place === index ? { ...stairs, ...end } : stairs)),
  };
}

export function withEntry(scenario: Scenario, { list, value }: Entry): Scenario {
  return { ...scenario, [list]: [...entriesIn(scenario, list), value] };
}

/** A staircase goes with either of its ends, and a trigger with its last action. */
export function withoutThings(scenario: Scenario, refs: readonly ThingRef[]): Scenario {
  const result = { ...scenario };
  for (const list of [...PLACED_LISTS, 'start', 'stairs'] as const) {
    const gone = new Set(refs.filter((ref) => ref.list === list).map(({ index }) => index));
    if (gone.size > 0)
      Object.assign(result, { [list]: scenario[list]?.filter((_, index) => !gone.has(index)) });
  }
  if (!refs.some(({ list }) => list === 'triggers')) return result;
  const isKept = (index: number, part: number): boolean =>
    !refs.some((ref) => isSameThing(ref, { list: 'triggers', index, part }));
  result.triggers = scenario.triggers
    .map((trigger, index) =>
      withActionsChanged(trigger, (action, part) => (isKept(index, part) ? action : null)),
    )
    .filter((trigger) => trigger.then.length > 0);
  return result;
}

export function hasFloorOnBothSides(scenario: Scenario, edge: number): boolean {
  return cellsBeside(edge).every((cell) => planOf(scenario).tileAt(cell));
}
