import type { Cell } from '../../../grid/cell.ts';
import { cellsBeside } from '../../../grid/edge.ts';
import type { Size } from '../../../grid/footprint.ts';
import type { Pack } from '../../model/content/schema.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { actionsIn, withActionsChanged } from '../../model/scenario/trigger-parts.ts';
import type { Trigger, TriggerAction } from '../../model/scenario/trigger-schema.ts';
import { BOULDER_SIDE, type Point } from '../../model/scenario/vocabulary.ts';
import { cellsOfRectangle, planOf, type Rectangle, rectangleRound } from './layers.ts';

/** The lists of a scenario whose entries have a place. Where things lie on one another, the earlier list is on top. */
const PLACED_LISTS = [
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

/** A scenario may lack its list of objects. */
export const entriesIn = (scenario: Scenario, list: PlacedList | 'stairs'): readonly Entry['value'][] =>
  scenario[list] ?? [];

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

/** From the top down. */
export function thingsOf(scenario: Scenario): Thing[] {
  const [doors = [], walls = [], ...rest] = PLACED_LISTS.map((list) =>
    entriesIn(scenario, list).map((value, index) => ({ list, index, part: 0, value }) as Thing),
  );
  const starts = scenario.start.map((at, index): Thing => ({ list: 'start', index, part: 0, value: { at } }));
  const stairs = scenario.stairs.flatMap(({ from, to }, index) =>
    [from, to].map((at, part): Thing => ({ list: 'stairs', index, part, value: { at } })),
  );
  const spawns = scenario.triggers.flatMap((trigger, index) =>
    actionsIn(trigger).flatMap((value, part): Thing[] =>
      value.kind === 'spawn' ? [{ list: 'triggers', index, part, value }] : [],
    ),
  );
  return [...doors, ...walls, ...starts, ...spawns, ...stairs, ...rest.flat()];
}

export const thingAt = (scenario: Scenario, ref: ThingRef): Thing | undefined =>
  thingsOf(scenario).find((thing) => isSameThing(thing, ref));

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
