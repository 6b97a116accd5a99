import { expect, test } from 'vitest';
import { corePack } from '../../model/content/core-pack.ts';
import { scenarioSchema } from '../../model/scenario/schema.ts';
import { actionsIn } from '../../model/scenario/trigger-parts.ts';
import { pointOf } from './layers.ts';
import { linksIn } from './links.ts';
import { renameRegion } from './names.ts';
import { RECIPE_IDS, withRecipe } from './recipes.ts';
import { Bench } from './testing/bench.ts';
import { thingsOf, withActions, withoutThings, withThing } from './things.ts';

function furnished(): Bench {
  const bench = new Bench().use('room', [1, 1], [5, 5]).use('room', [6, 1], [12, 5]).use('door', [5.9, 3]);
  bench
    .use('boss', [11, 2])
    .use('object', [8, 1])
    .use('object', [8, 5])
    .use('lever', [5, 1])
    .use('region', [7, 2], [9, 4]);
  bench.scenario = {
    ...bench.scenario,
    tutorial: true,
    objects: bench.scenario.objects.map((each) => ({ ...each, use: {} })),
  };
  return bench;
}

test.each(RECIPE_IDS)(
  'the recipe "%s" gives triggers that pass the checks, even when it is used twice',
  (id) => {
    const bench = furnished();
    for (const language of ['en', 'fr']) bench.scenario = withRecipe(bench, id, language);
    expect(scenarioSchema.parse(bench.scenario).triggers.length).toBeGreaterThan(1);
    expect(bench.codes).toEqual(id === 'leverDoor' ? [] : ['idleLever']);
  },
);

test('on a blank draft, only the recipes that name nothing can be used', () => {
  expect(RECIPE_IDS.filter((id) => withRecipe(new Bench(), id, 'en'))).toEqual(['race', 'rule']);
});

test('a recipe takes the thing that is selected, and else the last that was placed', () => {
  const bench = furnished();
  const [first, last] = bench.scenario.objects;
  expect(withRecipe(bench, 'shrine', 'en').triggers[0].of).toBe(last.id);
  expect(withRecipe(bench.use('select', [8, 1]), 'shrine', 'en').triggers[0].of).toBe(first.id);
});

test('the ward links each altar to the boss', () => {
  const scenario = withRecipe(furnished(), 'ward', 'en');
  const { causes, effects } = linksIn(scenario, corePack)(scenario.triggers[0]);
  expect([causes, effects].map((places) => places.map(([cell]) => pointOf(cell)))).toEqual([
    [
      [8, 1],
      [8, 5],
    ],
    [scenario.monsters[0].at],
  ]);
});

test('what lies in a branch is renamed, moved and deleted like the rest', () => {
  const bench = furnished();
  const [{ id: region }] = bench.scenario.regions;
  const spawn = { kind: 'spawn', monster: 'kobold', master: false, at: [2, 2], minHeroes: 2 };
  const away = { kind: 'teleport', whom: { kind: 'heroes', region }, region };
  const roll = {
    kind: 'roll',
    dice: ['black'],
    total: 'surges',
    atLeast: 1,
    success: [away],
    failure: [spawn],
  };
  const triggers = [withActions({ when: 'roundStarted', if: [], repeat: false }, [roll])];
  const scenario = renameRegion({ ...bench.scenario, triggers }, region, 'pool');
  const thing = thingsOf(scenario).find(({ list }) => list === 'triggers');
  const moved = withThing(scenario, { ...thing, value: { ...spawn, at: [3, 3] } });
  expect(actionsIn(moved.triggers[0]).slice(1)).toEqual([
    { kind: 'teleport', whom: { kind: 'heroes', region: 'pool' }, region: 'pool' },
    { ...spawn, at: [3, 3] },
  ]);
  expect(withoutThings(moved, [thing]).triggers[0].then[0].failure).toEqual([]);
});
