import { expect, it } from 'vitest';
import { corePack } from '../../../model/content/core-pack.ts';
import { scenarioSchema } from '../../../model/scenario/schema.ts';
import { BOSS, DOOR, SAMPLE, trigger } from '../../../model/scenario/testing/sample.ts';
import { checkScenario } from './check-scenario.ts';
import { pointOfProblem } from './locate.ts';

const spawn = { kind: 'spawn', monster: 'skeleton', at: [3, 2] };

it.each<[string, object, unknown[]]>([
  ['a character of the floor', { floor: ['aaa..bbb', 'aaaabxbb'] }, [[5, 1]]],
  ['a tile and the boss on it', { terrain: ['', '...#'] }, [[5, 0], BOSS.at]],
  ['a door', { doors: [{ ...DOOR, key: 'iron' }] }, [DOOR.from]],
  ['the far end of stairs', { stairs: [{ from: [2, 0], to: [3, 0] }] }, [[3, 0]]],
  ['a boss', { monsters: [{ ...BOSS, minHeroes: 3 }] }, [BOSS.at]],
  ['a spawn', { triggers: [trigger({ when: 'gameStarted' }, spawn)] }, [[3, 2]]],
  ['too few starts', { start: [[1, 2]] }, [[1, 2]]],
  ['no place for the levels', { levels: { min: 3, max: 2 } }, [null]],
])('finds %s', (_what, changes, points) => {
  const scenario = scenarioSchema.parse({ ...SAMPLE, ...changes });
  expect([...checkScenario(scenario, corePack)].map((problem) => pointOfProblem(scenario, problem))).toEqual(
    points,
  );
});

it('copes with a draft that has nothing on it yet', () => {
  const blank = { floor: [], tiles: {}, start: [], doors: [], monsters: [], objectives: [] };
  const draft = { ...scenarioSchema.parse(SAMPLE), ...blank };
  const problems = [...checkScenario(draft, corePack)];
  expect(problems.map((problem) => [problem.cause.code, pointOfProblem(draft, problem)])).toEqual([
    ['tooFewStarts', null],
  ]);
});
