import type { Cell } from '../../../grid/cell.ts';
import { isNameKind, type NameKind } from '../../model/scenario/name-kinds.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { partsOf } from '../../model/scenario/trigger-parts.ts';
import { SUBJECTS, type Trigger } from '../../model/scenario/trigger-schema.ts';
import { cellOf } from './layers.ts';
import { planOf } from './plan.ts';
import { type Bestiary, cellsOfThing, type Thing, thingsOf } from './things.ts';

/** The places on the map that a trigger joins, each as the spaces that it covers. */
export interface Links {
  /** What sets it off, and what its conditions read. */
  causes: Cell[][];
  effects: Cell[][];
}

const LISTS: Partial<Record<NameKind, readonly Thing['list'][]>> = {
  door: ['doors'],
  secretDoor: ['doors'],
  escort: ['escorts'],
  hazard: ['boulders', 'traps'],
  lever: ['levers'],
  object: ['objects'],
  region: ['regions'],
};

function bears({ list, value }: Thing, kind: NameKind, name: string): boolean {
  if (kind === 'boss' || kind === 'victim') return 'boss' in value && value.boss === name;
  if (kind === 'key') return list === 'treasure' && 'key' in value && value.key === name;
  return (LISTS[kind]?.includes(list) ?? false) && 'id' in value && value.id === name;
}

const distinct = (places: Cell[][]): Cell[][] => [
  ...new Map(places.map((cells) => [`${cells}`, cells])).values(),
];

/** Gives the links of any of the scenario's triggers. */
export function linksIn(scenario: Scenario, bestiary: Bestiary): (trigger: Trigger) => Links {
  const things = thingsOf(scenario).filter(({ value }) => 'id' in value || 'boss' in value || 'key' in value);
  const placesOf = (kind: NameKind, name: string): Cell[][] =>
    kind === 'tile'
      ? [planOf(scenario).tileNamed(name)].flatMap((tile) => (tile ? [tile.cells] : []))
      : things.filter((thing) => bears(thing, kind, name)).map((thing) => cellsOfThing(thing, bestiary));

  return (trigger) => {
    const subject = SUBJECTS[trigger.when];
    const causes = subject && trigger.of !== undefined ? placesOf(subject, trigger.of) : [];
    const effects: Cell[][] = [];
    for (const { value, path } of partsOf(trigger)) {
      const named = Object.entries(value).flatMap(([key, name]) =>
        isNameKind(key) && typeof name === 'string' ? placesOf(key, name) : [],
      );
      const places = value.kind === 'spawn' ? [[cellOf(value.at)]] : named;
      (path.includes('if') ? causes : effects).push(...places);
    }
    return { causes: distinct(causes), effects: distinct(effects) };
  };
}
