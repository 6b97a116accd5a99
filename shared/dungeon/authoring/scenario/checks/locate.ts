import type { Path, Problem } from '../../../../files/problem.ts';
import type { Cell } from '../../../../grid/cell.ts';
import type { Scenario } from '../../../model/scenario/schema.ts';
import { type Point, pointSchema } from '../../../model/scenario/vocabulary.ts';
import { siteOfGoal, siteOfMoment } from './sites.ts';
import { type Survey, wholeSurvey } from './survey.ts';

const partOf = (value: unknown, step: string | number): unknown =>
  typeof value === 'object' && value !== null && Object.hasOwn(value, step)
    ? Reflect.get(value, step)
    : undefined;

/** The last point on the way down a path: a value that is one, or that stands `at` or runs `from` one. */
function pointAlong(scenario: Scenario, path: Path): Point | undefined {
  let found: Point | undefined;
  let value: unknown = scenario;
  for (const step of path) {
    value = partOf(value, step);
    found = pointSchema.safeParse(partOf(value, 'at') ?? partOf(value, 'from') ?? value).data ?? found;
  }
  return found;
}

/** For the parts of a scenario that have no point of their own. */
function cellsConcerned(scenario: Scenario, [list, name = '']: Path, survey: Survey): Cell[] {
  const objective = list === 'objectives' && scenario.objectives[Number(name)];
  if (objective) return siteOfGoal(scenario, objective.goal, survey);
  const trigger = list === 'triggers' && scenario.triggers[Number(name)];
  if (trigger) return siteOfMoment(scenario, trigger.when, trigger.of, survey);
  if (list === 'tiles') return siteOfMoment(scenario, 'tileEntered', String(name), survey);
  return list === 'bosses' ? siteOfMoment(scenario, 'monsterSlain', String(name), survey) : [];
}

/** Where on the map to look for a problem, or null if it has no place. */
export function pointOfProblem(
  scenario: Scenario,
  { path, focus }: Problem,
  survey = wholeSurvey(scenario),
): Point | null {
  const [list, row] = path;
  if ((list === 'floor' || list === 'terrain') && typeof row === 'number') {
    return [typeof focus === 'number' ? focus : 0, row];
  }
  if (list === 'start' && row === undefined) return scenario.start[0] ?? null;
  const point = pointAlong(scenario, path);
  if (point) return point;
  const [cell] = cellsConcerned(scenario, path, survey);
  return cell === undefined ? null : survey.ground.pointOf(cell);
}
