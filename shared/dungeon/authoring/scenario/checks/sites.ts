import type { Cell } from '../../../../grid/cell.ts';
import { objectsOf } from '../../../model/scenario/object-schema.ts';
import type { Objective, Scenario } from '../../../model/scenario/schema.ts';
import type { Moment } from '../../../model/scenario/trigger-schema.ts';
import type { Point } from '../../../model/scenario/vocabulary.ts';
import type { Survey } from './survey.ts';

export function regionCells(scenario: Scenario, id: string, { ground }: Survey): Cell[] {
  const region = scenario.regions.find((each) => each.id === id);
  return region ? ground.cellsIn(region) : [];
}

/** The spaces where a moment comes about. Empty if it is tied to no place. */
export function siteOfMoment(
  scenario: Scenario,
  when: Moment,
  of: string | undefined,
  survey: Survey,
): Cell[] {
  if (of === undefined) return [];
  const cellsOf = (things: readonly { at: Point }[]): Cell[] =>
    things.map(({ at }) => survey.ground.cellOf(at));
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
      return survey.cellsOf(of);
    case 'regionEntered':
      return regionCells(scenario, of, survey);
    default:
      return [];
  }
}

/** The spaces where a goal is met. Empty if it is tied to no place. */
export function siteOfGoal(scenario: Scenario, goal: Objective['goal'], survey: Survey): Cell[] {
  switch (goal.kind) {
    case 'slay':
      return siteOfMoment(scenario, 'monsterSlain', goal.boss, survey);
    case 'key':
      return siteOfMoment(scenario, 'keyTaken', goal.key, survey);
    case 'lever':
      return siteOfMoment(scenario, 'leverPulled', goal.lever, survey);
    case 'reach':
    case 'escort':
      return survey.cellsOf(goal.tile);
    case 'break':
      return siteOfMoment(scenario, 'objectBroken', goal.object, survey);
    case 'bring':
    case 'gather':
      return regionCells(scenario, goal.region, survey);
    case 'holdOut':
    case 'counter':
      return [];
  }
}
