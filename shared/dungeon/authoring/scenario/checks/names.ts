import { derived } from '../../../../core/memo.ts';
import { errorAt, type Path, type Problem, pathText } from '../../../../files/problem.ts';
import type { Pack } from '../../../model/content/schema.ts';
import { objectsOf } from '../../../model/scenario/object-schema.ts';
import type { Scenario } from '../../../model/scenario/schema.ts';
import { checkPowers } from '../../packs/power-checks.ts';
import { scenarioCause } from './causes.ts';
import { actionsOf, KnownNames } from './known-names.ts';
import { PARTY_SIZES, partySizesOf } from './party-sizes.ts';
import { wholeSurvey } from './survey.ts';
import { checkObjects, checkRange, checkTrigger } from './triggers.ts';

/** The lists in one call share their ids. */
function* checkUniqueIds(...lists: [Path, readonly object[]][]): Generator<Problem> {
  const firstUse = new Map<unknown, Path>();
  for (const [path, entries] of lists) {
    for (const [index, entry] of entries.entries()) {
      if (!('id' in entry) || entry.id === undefined) continue;
      const earlier = firstUse.get(entry.id);
      if (earlier) {
        const cause = scenarioCause('duplicateId', { name: String(entry.id), other: pathText(earlier) });
        yield errorAt([...path, index, 'id'], cause);
      } else firstUse.set(entry.id, [...path, index]);
    }
  }
}

/** Doors are many, and most edits leave them alone. */
const doorIdsIn = derived((doors: Scenario['doors']) => {
  const ids = doors.map(({ id }) => id).filter((id) => id !== undefined);
  return { areUnique: new Set(ids).size === ids.length };
});

function* checkIds(scenario: Scenario): Generator<Problem> {
  if (!doorIdsIn(scenario.doors).areUnique) yield* checkUniqueIds([['doors'], scenario.doors]);
  for (const list of ['keys', 'levers', 'escorts', 'regions'] as const) {
    yield* checkUniqueIds([[list], scenario[list]]);
  }
  yield* checkUniqueIds([['objects'], objectsOf(scenario)]);
  yield* checkUniqueIds([['traps'], scenario.traps], [['boulders'], scenario.boulders]);
  for (const list of ['monsters', 'items'] as const) {
    yield* checkUniqueIds([['content', list], scenario.content[list]]);
  }
}

/** No boss is placed twice, and one that must be slain is placed or spawned for every size of party. */
function* checkBosses(scenario: Scenario): Generator<Problem> {
  const spawns = actionsOf(scenario.triggers, 'spawn');
  for (const name of Object.keys(scenario.bosses)) {
    const isWanted = scenario.objectives.some(({ goal }) => goal.kind === 'slay' && goal.boss === name);
    const placedFor = scenario.monsters.filter(({ boss }) => boss === name).flatMap(partySizesOf);
    for (const heroes of PARTY_SIZES) {
      // Several triggers may spawn one boss, each under its own conditions.
      const isSpawned = spawns.some(({ boss, minHeroes }) => boss === name && minHeroes <= heroes);
      const count = placedFor.filter((size) => size === heroes).length + (isSpawned ? 1 : 0);
      if (count === 1 || (count === 0 && !isWanted)) continue;
      yield errorAt(['bosses', name], scenarioCause('bossCount', { name, heroes, count }), 'key');
      break;
    }
  }
}

/** Every id is given once, and every reference leads somewhere. */
export function* checkNames(
  scenario: Scenario,
  pack: Pack,
  survey = wholeSurvey(scenario),
): Generator<Problem> {
  const names = new KnownNames(scenario, pack);
  yield* checkRange(scenario.levels.min, scenario.levels.max, ['levels']);
  yield* checkIds(scenario);
  for (const [index, door] of survey.entries('doors')) {
    yield* names.check('key', door.key, ['doors', index, 'key']);
    if (door.barred && door.key) yield errorAt(['doors', index, 'key'], scenarioCause('barredWithKey'));
  }
  for (const [index, treasure] of survey.entries('treasure')) {
    yield* names.checkFields(treasure, ['treasure', index]);
  }
  for (const [index, monster] of survey.entries('monsters')) {
    yield* names.check('monster', monster.kind, ['monsters', index, 'kind']);
    yield* names.check('boss', monster.boss, ['monsters', index, 'boss']);
    yield* checkRange(monster.minHeroes, monster.maxHeroes, ['monsters', index]);
  }
  yield* checkBosses(scenario);
  for (const [id, { powers }] of Object.entries(scenario.bosses)) yield* checkPowers(powers, ['bosses', id]);
  yield* checkObjects(scenario);
  for (const [index, wanderer] of scenario.wanderers.entries()) {
    yield* names.check('monster', wanderer.kind, ['wanderers', index, 'kind']);
  }
  for (const [index, trap] of survey.entries('traps')) yield* names.checkFields(trap, ['traps', index]);
  for (const [index, { goal }] of scenario.objectives.entries()) {
    yield* names.checkFields(goal, ['objectives', index, 'goal']);
  }
  for (const [index, trigger] of scenario.triggers.entries()) {
    yield* checkTrigger(trigger, ['triggers', index], names);
  }
}
