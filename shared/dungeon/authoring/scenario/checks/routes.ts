import { errorAt, excerpt, type Problem, warningAt } from '../../../../files/problem.ts';
import type { Pack } from '../../../model/content/schema.ts';
import { objectsOf } from '../../../model/scenario/object-schema.ts';
import type { Scenario } from '../../../model/scenario/schema.ts';
import { pointText, scenarioCause } from './causes.ts';
import { canMeet, checkMeetingPlaces } from './goals.ts';
import { actionsOf } from './known-names.ts';
import { caveInCells, doorsLeftToHeroes, guardedDoorsIn, isStandable, keysByCell, Reach } from './reach.ts';
import type { Survey } from './survey.ts';

/** A tile behind a lock is the fault of its key or lever, which gets the message. */
function* checkTiles(scenario: Scenario, unlocked: Reach): Generator<Problem> {
  const { survey } = unlocked;
  for (const key of survey.tileKeys()) {
    const first = survey.firstCellOf(key);
    if (first !== undefined && unlocked.has(first)) continue;
    const cells = survey.cellsOf(key);
    const isScenery = scenario.outdoor && !cells.some((cell) => isStandable(survey.ground, cell));
    if (isScenery || cells.some((cell) => unlocked.has(cell))) continue;
    yield errorAt(['tiles', key], scenarioCause('unreachableTile', { name: excerpt(key) }), 'key');
  }
}

function* checkKeys(scenario: Scenario, actual: Reach, unlocked: Reach): Generator<Problem> {
  const placed = new Set(keysByCell(scenario, actual.survey).values());
  const needed = new Set<string>();
  for (const { index, spec } of doorsLeftToHeroes(scenario)) {
    if (spec.barred) yield warningAt(['doors', index], scenarioCause('neverOpened'));
    if (spec.key === undefined) continue;
    needed.add(spec.key);
    if (placed.has(spec.key)) continue;
    yield errorAt(['doors', index, 'key'], scenarioCause('keyNotPlaced', { name: spec.key }));
  }
  for (const [index, treasure] of scenario.treasure.entries()) {
    const path = ['treasure', index];
    const isNeededKey = treasure.kind === 'key' && needed.has(treasure.key) && !actual.keys.has(treasure.key);
    if (!unlocked.has(actual.survey.ground.cellOf(treasure.at))) {
      const report = isNeededKey ? errorAt : warningAt;
      yield report(path, scenarioCause('unreachableTreasure', { at: pointText(treasure.at) }));
    } else if (isNeededKey) yield errorAt(path, scenarioCause('keyLockedAway', { name: treasure.key }));
  }
}

/** A lock that is left to a trigger, when the heroes can neither set that trigger off nor find the key. */
function* checkOpeners(scenario: Scenario, actual: Reach): Generator<Problem> {
  const leftToHeroes = new Set(doorsLeftToHeroes(scenario));
  const opened = new Set<string | undefined>(actionsOf(actual.fired, 'openDoor').map(({ door }) => door));
  for (const door of guardedDoorsIn(scenario.doors)) {
    const { id, key, open, barred } = door.spec;
    const isPassable = open || (!barred && (key === undefined || actual.keys.has(key)));
    if (isPassable || leftToHeroes.has(door) || opened.has(id)) continue;
    yield errorAt(['doors', door.index], scenarioCause('openerLockedAway'));
  }
}

function* checkObjectives(scenario: Scenario, actual: Reach): Generator<Problem> {
  const { survey } = actual;
  const extraRubble = caveInCells(scenario, survey);
  const hasSecrets = scenario.doors.some(({ kind }) => kind === 'secret');
  const inTheOpen = hasSecrets ? new Reach(scenario, survey, { extraRubble, withoutSecrets: true }) : actual;
  let afterCaveIns: Reach | undefined;
  for (const [index, { goal }] of scenario.objectives.entries()) {
    const path = ['objectives', index];
    if (!canMeet(scenario, actual, goal)) yield errorAt(path, scenarioCause('unreachableObjective'));
    else if (!canMeet(scenario, inTheOpen, goal)) {
      // If rubble alone is to blame, the cave-in gets the message.
      afterCaveIns ??= new Reach(scenario, survey, { extraRubble });
      if (canMeet(scenario, afterCaveIns, goal)) yield warningAt(path, scenarioCause('secretObjective'));
    }
  }
}

/** Conditions are trusted, so this is what tells of a boss whose ward can never be broken. */
function* checkObjectsInReach(scenario: Scenario, actual: Reach): Generator<Problem> {
  for (const [index, { at }] of objectsOf(scenario).entries()) {
    if (!actual.has(actual.survey.ground.cellOf(at)))
      yield warningAt(['objects', index], scenarioCause('unreachableObject', { at: pointText(at) }));
  }
}

/** Heroes can get to every tile, key and objective. */
export function* checkRoutes(scenario: Scenario, _pack: Pack, survey: Survey): Generator<Problem> {
  const actual = new Reach(scenario, survey);
  const hasLocks = scenario.doors.some(({ key, barred }) => barred || key !== undefined);
  const unlocked = hasLocks ? new Reach(scenario, survey, { ignoreLocks: true }) : actual;
  yield* checkTiles(scenario, unlocked);
  yield* checkKeys(scenario, actual, unlocked);
  yield* checkOpeners(scenario, actual);
  yield* checkObjectsInReach(scenario, actual);
  yield* checkObjectives(scenario, actual);
  yield* checkMeetingPlaces(scenario, actual);
}
