import { expect, it } from 'vitest';
import { corePack } from '../../model/content/core-pack.ts';
import { scenarioSchema } from '../../model/scenario/schema.ts';
import { SAMPLE } from '../../model/scenario/testing/sample.ts';
import { shippedScenarios } from '../../testing/shipped.ts';
import { checkScenario } from '../scenario/checks/check-scenario.ts';
import { stock } from './stock.ts';

const options = { seed: 3, level: 5, pack: corePack };
const mapOf = (changes: object) =>
  scenarioSchema.parse({ ...SAMPLE, tutorial: false, doors: [], ...changes });
const oneRoom = (floor: string[]) => mapOf({ floor, tiles: { a: SAMPLE.tiles.a } });
const problemsOf = (scenario) => [...checkScenario(scenario, corePack)];

it.each(shippedScenarios)('restocks $id with no error, and keeps its ways and keys', (scenario) => {
  const stocked = stock(scenario, options);
  const keys = ({ treasure }) => treasure.filter(({ kind }) => kind === 'key');
  expect(problemsOf(stocked).filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(stocked).toMatchObject({ floor: scenario.floor, doors: scenario.doors, levels: { min: 5, max: 5 } });
  expect(keys(stocked)).toEqual(keys(scenario));
});

it('V9.4: stocks a map of one tile, with nothing hostile within 5 steps of the start', () => {
  const stocked = stock(oneRoom(Array(12).fill('a'.repeat(20))), options);
  expect(problemsOf(stocked)).toEqual([]);
  expect(stocked.monsters.length).toBeGreaterThan(3);
  // The start spaces reach to column 1 and row 2.
  expect([...stocked.monsters, ...stocked.traps].filter(({ at: [x, y] }) => x < 6 && y < 8)).toEqual([]);
});

it('puts a master in charge where no large base fits', () => {
  const stocked = stock(oneRoom(['aa', 'a'.repeat(30), 'a']), options);
  expect(stocked.monsters[0]).toMatchObject({ master: true, at: [29, 1], boss: 'leader' });
  expect(problemsOf(stocked)).toEqual([]);
});

it('leaves empty what the heroes cannot reach', () => {
  const stocked = stock(oneRoom(Array(6).fill('aaaaaaaaaaaa.aaaaaaaa')), options);
  expect([...stocked.monsters, ...stocked.treasure].filter(({ at: [x] }) => x > 11)).toEqual([]);
  expect(problemsOf(stocked)).toEqual([]);
});

it('gives back a map that has room for the heroes alone', () => {
  const cupboard = oneRoom(['a', 'aa', 'a']);
  expect(stock(cupboard, options)).toBe(cupboard);
});
