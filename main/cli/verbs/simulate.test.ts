import { afterEach, expect, test, vi } from 'vitest';
import { runCommandLine } from '../run.ts';

const TUTORIAL = 'maps/tutorial.scenario.json';

async function simulate(words) {
  const progress = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const { exitCode, stdout, stderr } = await runCommandLine(
    ['simulate', ...words.split(' '), '--json'],
    'en',
  );
  return { exitCode, stderr, value: JSON.parse(stdout), progress: progress.mock.calls.map(([line]) => line) };
}

afterEach(() => vi.restoreAllMocks());

test('the same seed gives the same result on one thread and on two, with progress on the way', async () => {
  const words = `${TUTORIAL} --games 5 --heroes 2 --level 6 --overlord hard --seed 3`;
  const { exitCode, value, progress } = await simulate(`${words} --threads 1`);
  expect(exitCode).toBe(0);
  expect(value).toMatchObject({ games: 5, heroes: 2, level: 6, unfinished: 0, roundLimit: 150, faults: [] });
  expect(value.heroWins + value.overlordWins).toBe(5);
  expect(value.medianRounds).toBeGreaterThan(1);
  expect(value.medianDecisions).toBeGreaterThan(2 * value.medianRounds);
  expect(progress.at(-1)).toBe('Games played: 5 of 5\n');
  expect((await simulate(`${words} --threads 2`)).value).toEqual(value);
});

test('it plays Relic too', async () => {
  const { value } = await simulate('--game relic --players 3 --nemeses 1 --games 1');
  expect(value).toMatchObject({ games: 1, players: 3, nemeses: 1, unfinished: 0 });
  expect(value.characterWins + value.nemesisWins + value.nobodyWins).toBe(1);
});

test.each([
  ['--games 2', 'FILE is missing'],
  [`${TUTORIAL} --games 0`, '--games takes a whole number from 1 to 100000, not “0”'],
  [`${TUTORIAL} --seed 1.5`, '--seed takes a whole number'],
  [`${TUTORIAL} --heroes 5`, 'from 2 to 4'],
  [`${TUTORIAL} --level 7`, 'from 1 to 6'],
  [`${TUTORIAL} --overlord brutal`, 'one of random, easy, normal, hard'],
  [`${TUTORIAL} --party mordrog,nobody`, 'not “nobody”'],
  [`${TUTORIAL} --party mok,mok`, 'different heroes'],
  [`${TUTORIAL} --party mok,kirga --heroes 3`, 'as many as --heroes'],
  [`${TUTORIAL} --scenario other`, 'one of tutorial'],
  [`${TUTORIAL} --players 3`, '--players does not go with --game dungeon'],
  [`${TUTORIAL} --game relic`, 'FILE does not go with --game relic'],
  ['--game relic --players 3 --nemeses 2', 'nemes'],
])('“%s” is wrong usage', async (words, cause) => {
  const { exitCode, stderr } = await simulate(words);
  expect(exitCode).toBe(2);
  expect(stderr.split('\n')[0]).toContain(cause);
});

test.each([
  ['maps/nowhere.scenario.json', 'no such file'],
  ['package.json', 'not an Oubliette scenario'],
])('%s is a problem with the input', async (file, cause) => {
  const { exitCode, value } = await simulate(file);
  expect(exitCode).toBe(1);
  expect(value.problems[0].message).toContain(cause);
});
