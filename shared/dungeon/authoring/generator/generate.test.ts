import { describe, expect, it } from 'vitest';
import { corePack } from '../../model/content/core-pack.ts';
import { layoutOf } from '../../model/scenario/layout.ts';
import { readScenario } from '../scenario/read.ts';
import { summarise } from '../scenario/summary.ts';
import { scenarioText } from '../scenario/write.ts';
import { generateScenario } from './generate.ts';
import { MIN_SIZE } from './options.ts';
import { HUNDRED_MAPS } from './testing/hundred-maps.ts';

const usual = { seed: 7, size: 30, outdoor: false, level: 1 };

it('makes 100 maps that pass every check, at about the size asked for', () => {
  for (const options of HUNDRED_MAPS) {
    const scenario = generateScenario(options, corePack);
    const { problems } = readScenario(new TextEncoder().encode(scenarioText(scenario)), corePack);
    expect({ options, problems }).toEqual({ options, problems: [] });
    const side = Math.max(scenario.floor.length, scenario.floor[0].length);
    expect(Math.abs(side - options.size)).toBeLessThanOrEqual(6);
  }
}, 60_000);

describe.each([false, true])('with outdoor %s', (outdoor) => {
  it('gives one scenario for one seed, and another for the next', () => {
    const made = (seed: number) => generateScenario({ ...usual, outdoor, seed }, corePack);
    expect(made(7)).toEqual(made(7));
    expect(made(8).terrain).not.toEqual(made(7).terrain);
  });

  it.each([0, 1, 2, 3, 4])('has a loop in the open and a secret, even at its smallest: seed %i', (seed) => {
    const scenario = generateScenario({ ...usual, outdoor, seed, size: MIN_SIZE }, corePack);
    const layout = layoutOf(scenario);
    const open = layout.tiles.filter(({ spec }) => !spec.secret);
    const sides = open.flatMap(({ exits }) => [...new Set(exits.map(({ beyond }) => layout.tileAt(beyond)))]);
    // A tree has one link fewer than it has tiles.
    expect(sides.filter((tile) => open.includes(tile)).length / 2).toBeGreaterThanOrEqual(open.length);
    expect(summarise(scenario)).toMatchObject({ outdoor, goldPiles: 3, chests: 2 });
    expect(summarise(scenario).secretDoors).toBeGreaterThan(0);
  });
});

it.each([18, 30, 60])('hides the glades of a wilderness of size %i past its rim, and in no hole', (size) => {
  for (let seed = 0; seed < 8; seed++) {
    const layout = layoutOf(generateScenario({ ...usual, outdoor: true, seed, size }, corePack));
    const cornersOf = (secret) =>
      layout.tiles.filter(({ spec }) => spec.secret === secret).map(({ cells }) => layout.pointOf(cells[0]));
    const isPastRim = (corner) =>
      [0, 1].some((axis) => {
        const open = cornersOf(false).map((other) => other[axis]);
        return corner[axis] < Math.min(...open) || corner[axis] > Math.max(...open);
      });
    expect(new Set(cornersOf(true).map(isPastRim))).toEqual(new Set([true]));
  }
});

it('has keys for more tiles than the alphabet has letters', () => {
  const scenario = generateScenario({ ...usual, size: 90 }, corePack);
  expect(summarise(scenario).tiles).toBeGreaterThan(52);
  expect(readScenario(new TextEncoder().encode(scenarioText(scenario)), corePack).problems).toEqual([]);
});
