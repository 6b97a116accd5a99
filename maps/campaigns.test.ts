import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { actionsOf } from '../shared/dungeon/authoring/scenario/checks/known-names.ts';
import { PARTY_SIZES, partySizesOf } from '../shared/dungeon/authoring/scenario/checks/party-sizes.ts';
import { readCampaign } from '../shared/dungeon/campaign/read-definition.ts';
import { corePack } from '../shared/dungeon/model/content/core-pack.ts';
import { layoutOf } from '../shared/dungeon/model/scenario/layout.ts';
import { TRAP_KINDS } from '../shared/dungeon/model/scenario/vocabulary.ts';
import { TERRAIN_KINDS } from '../shared/dungeon/model/terrain.ts';
import { shippedScenarios } from '../shared/dungeon/testing/shipped.ts';

function chaptersOf(id: string) {
  const bytes = readFileSync(new URL(`${id}.campaign.json`, import.meta.url));
  const { campaign, problems } = readCampaign(
    bytes,
    shippedScenarios.map((scenario) => scenario.id),
  );
  expect(problems).toEqual([]);
  return campaign.chapters.map(({ scenarios }) =>
    scenarios.map((name) => shippedScenarios.find((scenario) => scenario.id === name)),
  );
}

const six = chaptersOf('borrowed-fire').flat();
const all = [...six, ...chaptersOf('stolen-moon').flat()];

it('V9.2: The Borrowed Fire has a scenario for each level, two of them outdoors', () => {
  expect(six.map(({ levels }) => levels.min)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(six.filter(({ outdoor }) => outdoor)).toHaveLength(2);
});

it('V9.9: The Stolen Moon is one chapter of two scenarios', () => {
  expect(chaptersOf('stolen-moon').map((chapter) => chapter.length)).toEqual([2]);
});

it('every trap and terrain is in a shipped scenario', () => {
  const kinds = shippedScenarios.flatMap(({ traps }) => traps.map(({ kind }) => kind));
  const terrain = shippedScenarios.flatMap((scenario) => [...layoutOf(scenario).terrain.values()]);
  expect(new Set(kinds)).toEqual(new Set(TRAP_KINDS));
  expect(new Set(terrain)).toEqual(new Set(TERRAIN_KINDS));
});

it('the campaigns use every monster', () => {
  const traps = all.flatMap((scenario) => scenario.traps);
  const monsters = [
    ...all.flatMap((scenario) => scenario.monsters.map(({ kind }) => kind)),
    ...all.flatMap(({ triggers }) => actionsOf(triggers, 'spawn').map(({ monster }) => monster)),
    ...traps.flatMap((trap) => (trap.kind === 'ambush' ? trap.monster : [])),
  ];
  expect(new Set(monsters)).toEqual(new Set(corePack.monsters.map(({ id }) => id)));
});

describe.each(all)('$id', (scenario) => {
  it('has a loop', () => {
    const layout = layoutOf(scenario);
    const sides = layout.tiles.flatMap(({ exits }) => [
      ...new Set(exits.map(({ beyond }) => layout.tileAt(beyond))),
    ]);
    // A tree has one link fewer than it has tiles.
    expect(sides.length / 2 + scenario.stairs.length).toBeGreaterThanOrEqual(layout.tiles.length);
  });

  it('meets a larger party with more monsters', () => {
    const spawns = actionsOf(scenario.triggers, 'spawn');
    const [two, three, four] = PARTY_SIZES.map(
      (heroes) =>
        scenario.monsters.filter((monster) => partySizesOf(monster).includes(heroes)).length +
        spawns.filter(({ minHeroes }) => minHeroes <= heroes).length,
    );
    expect(three).toBeGreaterThan(two);
    expect(four).toBeGreaterThan(three);
  });
});
