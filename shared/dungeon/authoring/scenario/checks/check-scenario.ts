import { isError, type Problem, warningAt } from '../../../../files/problem.ts';
import type { Pack } from '../../../model/content/schema.ts';
import type { Scenario } from '../../../model/scenario/schema.ts';
import { scenarioCause } from './causes.ts';
import { checkCaveIns } from './cave-ins.ts';
import { checkFigures } from './figures.ts';
import { checkFloor } from './floor.ts';
import { checkLimits } from './limits.ts';
import { checkNames } from './names.ts';
import { checkOutdoors } from './outdoors.ts';
import { checkPlacement } from './placement.ts';
import { checkRoutes } from './routes.ts';
import { checkSegments } from './segments.ts';
import { type Survey, wholeSurvey } from './survey.ts';
import { checkWiring } from './wiring.ts';

export type Check = (scenario: Scenario, pack: Pack, survey: Survey) => Iterable<Problem>;

const GOLD_PILES = 3;
const CHESTS = 2;

function* checkTreasure(scenario: Scenario): Generator<Problem> {
  const countOf = (kind: string): number => scenario.treasure.filter((found) => found.kind === kind).length;
  const [goldPiles, chests] = [countOf('gold'), countOf('chest')];
  if (scenario.tutorial || (goldPiles === GOLD_PILES && chests === CHESTS)) return;
  yield warningAt(['treasure'], scenarioCause('unusualTreasure', { goldPiles, chests }));
}

/** Each stage trusts the ones before it: one mistyped row would otherwise put everything off the floor. */
const STAGES: Check[][] = [
  [checkLimits],
  [checkFloor],
  [checkOutdoors, checkNames, checkSegments, checkPlacement],
  [checkRoutes, checkWiring],
  [checkCaveIns, checkTreasure, checkFigures],
];

/** Finds what would spoil the play of a scenario that fits the schema. The editor has its own way to `run` each check. */
export function* checkScenario(
  scenario: Scenario,
  pack: Pack,
  run = (check: Check): Iterable<Problem> => check(scenario, pack, wholeSurvey(scenario)),
): Generator<Problem> {
  for (const stage of STAGES) {
    let failed = false;
    for (const check of stage) {
      for (const problem of run(check)) {
        failed ||= isError(problem);
        yield problem;
      }
    }
    if (failed) return;
  }
}
