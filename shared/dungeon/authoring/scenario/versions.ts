import { errorAt, type Path, type Problem } from '../../../files/problem.ts';
import { newThingIn } from '../../model/scenario/first-version.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { TERRAIN } from '../../model/terrain.ts';
import { packCause } from '../packs/causes.ts';
import { newThingsIn } from '../packs/versions.ts';

function* newThings({
  objects,
  doors,
  bosses,
  content,
  objectives,
  triggers,
  terrain,
}: Scenario): Generator<Path> {
  if (terrain.some((row) => row.includes(TERRAIN.corrupted.character))) yield ['terrain'];
  if (objects) yield ['objects'];
  for (const [index, { barred }] of doors.entries()) {
    if (barred !== undefined) yield ['doors', index, 'barred'];
  }
  for (const [id, boss] of Object.entries(bosses)) yield* newThingsIn(boss, ['bosses', id]);
  yield* newThingsIn(content, ['content']);
  for (const [index, { goal }] of objectives.entries()) {
    if ('object' in goal) yield ['objectives', index, 'goal'];
  }
  for (const [index, trigger] of triggers.entries()) {
    if (JSON.stringify(trigger).includes('"terrain":"corrupted"')) yield ['triggers', index];
    const path = newThingIn(trigger);
    if (path) yield ['triggers', index, ...path];
  }
}

/** The scenario with the lowest version that can say all that is in it, so that as many apps as possible read it. */
export function withVersionNeeded(scenario: Scenario): Scenario {
  const { objects, ...rest } = scenario;
  // A key that an editor has emptied must not count, and JSON drops those.
  const plain: Scenario = JSON.parse(JSON.stringify(objects?.length ? scenario : rest));
  return { ...plain, formatVersion: newThings(plain).next().done ? 1 : 2 };
}

/** An older app would blame an unknown key, where it should say that the file is too new for it. */
export function checkVersion(scenario: Scenario): Problem[] {
  const [first] = scenario.formatVersion < 2 ? newThings(scenario) : [];
  return first ? [errorAt(first, packCause('needsVersion', { version: 2 }))] : [];
}
