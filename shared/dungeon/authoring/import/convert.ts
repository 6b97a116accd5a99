import { BadFile } from '../../../files/bad-file.ts';
import { isError, type Problem } from '../../../files/problem.ts';
import type { Cell } from '../../../grid/cell.ts';
import type { Pack } from '../../model/content/schema.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { stock } from '../generator/stock.ts';
import { readScenario } from '../scenario/read.ts';
import { scenarioText } from '../scenario/write.ts';
import { losesFloor } from './causes.ts';
import { correct, doubled } from './correct.ts';
import type { Corrections } from './corrections.ts';
import { warnOfLostSecrets } from './locks.ts';
import type { MapSource, Plan } from './plan.ts';
import { toScenario } from './to-scenario.ts';
import { findWays } from './ways.ts';
import { titleFrom } from './words.ts';

export interface Conversion {
  /** As corrected, in the file's own squares. Null if the file cannot even be laid out. */
  plan: Plan | null;
  /** Null when any problem is an error. It has passed the checks of any other scenario. */
  scenario: Scenario | null;
  /** Floor that was left out, in the scenario's squares. */
  leftOut: Cell[];
  problems: Problem[];
}

const LONGEST_TITLE = 200;

/** Goes through the file's own text, so that what is offered is sure to open again. */
function checked(scenario: Scenario, pack: Pack): Scenario | Problem[] {
  const reading = readScenario(new TextEncoder().encode(scenarioText(scenario)), pack);
  return reading.scenario ?? reading.problems.filter(isError).map(({ position: _, ...problem }) => problem);
}

function finished(plan: Plan, empty: Scenario, options: Corrections['stock'], pack: Pack): Scenario {
  if (options) {
    const stocked = checked(stock({ ...empty, levers: [] }, { ...options, pack }), pack);
    if (!Array.isArray(stocked) && stocked.monsters.length > 0) return stocked;
    plan.warn('notStocked');
  }
  const result = checked(empty, pack);
  if (Array.isArray(result)) throw new BadFile(result);
  return result;
}

export function convertMap(
  source: MapSource,
  fileName: string,
  corrections: Corrections,
  pack: Pack,
  onProgress: (share: number) => void = () => {},
): Conversion {
  let plan: Plan | null = null;
  try {
    plan = source.plan(corrections);
    correct(plan, corrections);
    onProgress(0.25);
    if (plan.floor.size === 0 && plan.whyEmpty) throw new BadFile([plan.whyEmpty]);
    const played = corrections.double ? doubled(plan) : plan;
    const ways = findWays(played, corrections.stairs);
    warnOfLostSecrets(played);
    onProgress(0.5);
    const title = (played.title?.trim() || titleFrom(fileName)).slice(0, LONGEST_TITLE);
    const empty = toScenario(played, ways, title, source.picture?.hash);
    onProgress(0.75);
    const scenario = finished(played, empty, corrections.stock, pack);
    return {
      plan,
      scenario,
      leftOut: ways.leftOut,
      problems: [...new Set([...plan.warnings, ...played.warnings])].sort(
        (a, b) => Number(losesFloor(b)) - Number(losesFloor(a)),
      ),
    };
  } catch (error) {
    if (!(error instanceof BadFile)) throw error;
    return { plan, scenario: null, leftOut: [], problems: [...error.problems, ...(plan?.guesses ?? [])] };
  }
}
