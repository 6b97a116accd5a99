import type { Cell } from '../../../../grid/cell.ts';
import { layoutOf } from '../../../model/scenario/layout.ts';
import { objectsOf } from '../../../model/scenario/object-schema.ts';
import type { Objective, Scenario } from '../../../model/scenario/schema.ts';
import type { Moment } from '../../../model/scenario/trigger-schema.ts';
import type { Point } from '../../../model/scenario/vocabulary.ts';

export function regionCells(scenario: Scenario, id: string): Cell[] {
  const region = scenario.regions.find((each) => each.id === id);
  return region ? layoutOf(scenario).cellsIn(region) : [];
}

const tileCells = (scenario: Scenario, key: string): Cell[] =>
  layoutOf(scenario).tiles.find((tile) => tile.key === key)?.cells ?? [];

/** The spaces where a moment comes about. Empty if it is tied to no place. */
export function siteOfMoment(scenario: Scenario, when: Moment, of: string | undefined): Cell[] {
  if (of === undefined) return [];
  const cellsOf = (things: readonly { at: Point }[]): Cell[] =>
    things.map(({ at }) => layoutOf(scenario).cellOf(at));
  switch (when) {
    case 'keyTaken':
      return cellsOf(scenario.treasure.filter((treasure) => treasure.kind === 'key' && treasure.key === of));
    case 'leverPulled':
      return cellsOf(scenario.levers.filter(({ id }) => id === of));
    case 'escortFreed':
      return cellsOf(scenario.escorts.filter(({ id }) => id === of));
    case 'objectBroken':
    case 'objectUsed':
    case 'objectTaken':
    case 'objectDropped':
      return cellsOf(objectsOf(scenario).filter(({ id }) => id === of));
    case 'monsterWounded':
    case 'monsterSlain':
      return cellsOf(scenario.monsters.filter(({ boss }) => boss === of));
    case 'tileEntered':
      return tileCells(scenario, of);
    case 'regionEntered':
      return regionCells(scenario, of);
    default:
      return [];
  }
}

/** The spaces where a goal is met. Empty if it is tied to no place. */
export function siteOfGoal(scenario: Scenario, goal: Objective['goal']): Cell[] {
  switch (goal.kind) {
    case 'slay':
      return siteOfMoment(scenario, 'monsterSlain', goal.boss);
    case 'key':
      return siteOfMoment(scenario, 'keyTaken', goal.key);
    case 'lever':
      return siteOfMoment(scenario, 'leverPulled', goal.lever);
    case 'reach':
    case 'escort':
      return tileCells(scenario, goal.tile);
    case 'break':
      return siteOfMoment(scenario, 'objectBroken', goal.object);
    case 'bring':
    case 'gather':
      return regionCells(scenario, goal.region);
    case 'holdOut':
    case 'counter':
      return [];
  }
}
