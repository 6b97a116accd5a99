import { inEveryLanguage, type Phrase } from '../../../core/text.ts';
import { errorAt, isError, type Problem } from '../../../files/problem.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/authoring/editor-findings.ts';
import * as fr from '../../../locales/fr/authoring/editor-findings.ts';
import type { Pack } from '../../model/content/schema.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import type { Point } from '../../model/scenario/vocabulary.ts';
import { checkScenario } from '../scenario/checks/check-scenario.ts';
import { pointOfProblem } from '../scenario/checks/locate.ts';
import { type Survey, wholeSurvey } from '../scenario/checks/survey.ts';
import { cellOf } from './layers.ts';
import { tileKeysOf } from './plan.ts';
import type { Selection } from './selection.ts';
import { cellsOfThing, refTo, thingsInList, thingsOf } from './things.ts';

const phrases = catalogue({ en, fr });

/** A problem of a draft, with its place on the map. */
export interface Finding extends Problem {
  at: Point | null;
  selection: Selection | null;
}

const MOST_FINDINGS = 50;

/** The checks speak of a file's keys and coordinates. An author who draws is shown the place instead. */
const WORDING: Record<string, Phrase> = phrases.wording;

export const plainCause = ({ code, text }: Problem['cause']): Phrase => WORDING[code] ?? text;

const lack = (list: string, code: string): Problem =>
  errorAt([list], { code, text: inEveryLanguage(() => code) });

function* withLacks(checked: Iterable<Problem>, scenario: Scenario): Generator<Problem> {
  if (tileKeysOf(scenario.tiles).length === 0) {
    yield lack('floor', 'noFloor');
    return;
  }
  if (scenario.objectives.length === 0) yield lack('objectives', 'noObjective');
  yield* checked;
}

function selectionOf(
  scenario: Scenario,
  pack: Pack,
  [list, index]: Problem['path'],
  at: Point | null,
): Selection | null {
  if (list === 'tiles' && typeof index === 'string') return { kind: 'tile', key: index };
  const concerned =
    list === 'bosses'
      ? thingsOf(scenario).filter(({ value }) => 'boss' in value && value.boss === index)
      : thingsInList(scenario, String(list), Number(index));
  const thing = concerned.find((each) => at && cellsOfThing(each, pack).includes(cellOf(at))) ?? concerned[0];
  return thing && list !== 'triggers' ? { kind: 'thing', ref: refTo(thing) } : null;
}

/** The first problems of a run of the checks, with their places, errors first. */
export function findingsAmong(
  checked: Iterable<Problem>,
  scenario: Scenario,
  pack: Pack,
  survey: Survey,
): Finding[] {
  const findings: Finding[] = [];
  for (const problem of withLacks(checked, scenario)) {
    const { cause, path } = problem;
    const at = pointOfProblem(scenario, problem, survey);
    const text = plainCause(cause);
    findings.push({
      ...problem,
      cause: { ...cause, text },
      at,
      selection: selectionOf(scenario, pack, path, at),
    });
    if (findings.length === MOST_FINDINGS) break;
  }
  return findings.sort((a, b) => Number(isError(b)) - Number(isError(a)));
}

/** What is wrong with a draft, from a check of all of it. The pack must hold the draft's own content. */
export const findingsOf = (scenario: Scenario, pack: Pack): Finding[] =>
  findingsAmong(checkScenario(scenario, pack), scenario, pack, wholeSurvey(scenario));
