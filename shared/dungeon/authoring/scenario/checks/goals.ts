import { errorAt, type Problem, pathText, warningAt } from '../../../../files/problem.ts';
import type { Cell } from '../../../../grid/cell.ts';
import type { Objective, Scenario } from '../../../model/scenario/schema.ts';
import { scenarioCause } from './causes.ts';
import { actionsOf } from './known-names.ts';
import { LARGEST_PARTY } from './party-sizes.ts';
import type { Reach } from './reach.ts';
import { siteOfGoal, siteOfMoment } from './sites.ts';

function highestCount({ fired }: Reach, name: string): number {
  let total = 0;
  for (const trigger of fired) {
    const rises = actionsOf([trigger], 'count').filter(({ counter, by }) => counter === name && by > 0);
    for (const { by } of rises) total += trigger.repeat ? Infinity : by;
  }
  return total;
}

export function canMeet(scenario: Scenario, reach: Reach, goal: Objective['goal']): boolean {
  const site = siteOfGoal(scenario, goal, reach.survey);
  const isReached = (cell: Cell): boolean => reach.has(cell);
  switch (goal.kind) {
    case 'slay':
      if (site.length > 0) return site.every(isReached);
      return actionsOf(reach.fired, 'spawn').some(({ boss }) => boss === goal.boss);
    case 'key':
    case 'lever':
    case 'reach':
    case 'gather':
    case 'break':
      return site.some(isReached);
    case 'bring':
      return (
        site.some(isReached) &&
        siteOfMoment(scenario, 'objectTaken', goal.object, reach.survey).some(isReached)
      );
    case 'escort':
      return scenario.escorts.some(({ id, at, speed }) => {
        const cell = reach.survey.ground.cellOf(at);
        const canArrive = speed > 0 ? site.some(isReached) : site.includes(cell);
        return id === goal.escort && isReached(cell) && canArrive;
      });
    case 'holdOut':
      return actionsOf(reach.fired, 'timer').some(({ timer }) => timer === goal.timer);
    case 'counter':
      return highestCount(reach, goal.counter) >= goal.atLeast;
  }
}

/** All objectives must hold at once, so the places where the party must stand have to overlap, with room for it. */
export function* checkMeetingPlaces(scenario: Scenario, reach: Reach): Generator<Problem> {
  let earlier: { index: number; cells: Set<Cell> } | undefined;
  for (const [index, { goal }] of scenario.objectives.entries()) {
    if (goal.kind !== 'reach' && goal.kind !== 'gather') continue;
    const path = ['objectives', index];
    const own = siteOfGoal(scenario, goal, reach.survey).filter((cell) => reach.has(cell));
    if (own.length === 0) continue;
    const shared = own.filter((cell) => earlier?.cells.has(cell) ?? true);
    if (earlier && shared.length === 0) {
      yield errorAt(
        path,
        scenarioCause('twoPlacesAtOnce', { other: pathText(['objectives', earlier.index]) }),
      );
      continue;
    }
    if (shared.length < LARGEST_PARTY)
      yield warningAt(path, scenarioCause('crampedGoal', { count: shared.length }));
    earlier = { index, cells: new Set(shared) };
  }
}
