import type { Pack } from '../../content/schema.ts';
import { errorAt, type Problem, pathText } from '../../files/problem.ts';
import type { Scenario } from '../schema.ts';
import { scenarioCause } from './causes.ts';
import { KnownNames } from './known-names.ts';
import { PARTY_SIZES, partySizesOf } from './party-sizes.ts';
import { checkRange, checkTrigger } from './triggers.ts';

function* checkUniqueIds(scenario: Scenario, list: 'doors' | 'keys'): Generator<Problem> {
  const firstUse = new Map<string, number>();
  for (const [index, { id }] of scenario[list].entries()) {
    if (id === undefined) continue;
    const earlier = firstUse.get(id);
    if (earlier === undefined) firstUse.set(id, index);
    else {
      const cause = scenarioCause('duplicateId', { name: id, other: pathText([list, earlier]) });
      yield errorAt([list, index, 'id'], cause);
    }
  }
}

/** No boss appears twice, and one that must be slain appears for every size of party. */
function* checkBosses(scenario: Scenario): Generator<Problem> {
  const wanted = new Set(
    scenario.objectives.map(({ goal }) => (goal.kind === 'slay' ? goal.boss : undefined)),
  );
  const appearances = new Map<string | undefined, number[]>();
  for (const monster of scenario.monsters) {
    const partySizes = appearances.get(monster.boss) ?? [];
    partySizes.push(...partySizesOf(monster));
    appearances.set(monster.boss, partySizes);
  }
  for (const name of Object.keys(scenario.bosses)) {
    for (const heroes of PARTY_SIZES) {
      const count = (appearances.get(name) ?? []).filter((size) => size === heroes).length;
      if (count === 1 || (count === 0 && !wanted.has(name))) continue;
      yield errorAt(['bosses', name], scenarioCause('bossCount', { name, heroes, count }), 'key');
      break;
    }
  }
}

function* checkObjectives(scenario: Scenario, names: KnownNames): Generator<Problem> {
  for (const [index, { goal }] of scenario.objectives.entries()) {
    const path = ['objectives', index, 'goal'];
    if (goal.kind === 'slay') yield* names.check('boss', goal.boss, [...path, 'boss']);
    if (goal.kind === 'key') yield* names.check('key', goal.key, [...path, 'key']);
    if (goal.kind === 'reach') yield* names.check('tile', goal.tile, [...path, 'tile']);
    if (goal.kind === 'counter') yield* names.check('counter', goal.counter, [...path, 'counter']);
  }
}

/** Every id is given once, and every reference leads somewhere. */
export function* checkNames(scenario: Scenario, pack: Pack): Generator<Problem> {
  const names = new KnownNames(scenario, pack);
  yield* checkRange(scenario.levels.min, scenario.levels.max, ['levels']);
  yield* checkUniqueIds(scenario, 'doors');
  yield* checkUniqueIds(scenario, 'keys');
  for (const [index, door] of scenario.doors.entries()) {
    yield* names.check('key', door.key, ['doors', index, 'key']);
  }
  for (const [index, treasure] of scenario.treasure.entries()) {
    if (treasure.kind === 'key') yield* names.check('key', treasure.key, ['treasure', index, 'key']);
    if (treasure.kind === 'item') yield* names.check('item', treasure.item, ['treasure', index, 'item']);
  }
  for (const [index, monster] of scenario.monsters.entries()) {
    yield* names.check('monster', monster.kind, ['monsters', index, 'kind']);
    yield* names.check('boss', monster.boss, ['monsters', index, 'boss']);
    yield* checkRange(monster.minHeroes, monster.maxHeroes, ['monsters', index]);
  }
  yield* checkBosses(scenario);
  for (const [index, wanderer] of scenario.wanderers.entries()) {
    yield* names.check('monster', wanderer.kind, ['wanderers', index, 'kind']);
  }
  yield* checkObjectives(scenario, names);
  for (const [index, trigger] of scenario.triggers.entries()) {
    yield* checkTrigger(trigger, ['triggers', index], names);
  }
}
