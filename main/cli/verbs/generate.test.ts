import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { generateScenario } from '../../../shared/dungeon/authoring/generator/generate.ts';
import { HUNDRED_MAPS } from '../../../shared/dungeon/authoring/generator/testing/hundred-maps.ts';
import { corePack } from '../../../shared/dungeon/model/content/core-pack.ts';
import { playDungeon } from '../../simulate/dungeon.ts';
import { scratchPath } from '../../testing/scratch.ts';
import { runCommandLine } from '../run.ts';

const PLAYED = Number(process.env.OUBLIETTE_GENERATED_MAPS ?? 3);

async function run(...args: string[]) {
  const { exitCode, stdout } = await runCommandLine([...args, '--json'], 'en');
  return { exitCode, ...JSON.parse(stdout) };
}

describe('generate', () => {
  test.each([
    ['a.scenario.json', []],
    ['a.oubliette', ['--outdoor']],
  ])('writes %s, which passes check with the same summary', async (name, flags) => {
    const out = scratchPath(name);
    const made = await run('generate', '--seed', '5', '--size', '24', ...flags, '--out', out);
    expect(made).toMatchObject({
      exitCode: 0,
      summary: { outdoor: flags.length > 0, goldPiles: 3, chests: 2 },
    });
    expect(await run('check', out)).toMatchObject({ exitCode: 0, problems: [], summary: made.summary });
  });

  test('tells the seed that it drew, which gives the same file again', async () => {
    const [first, second] = [scratchPath('a.json'), scratchPath('b.json')];
    const { seed } = await run('generate', '--out', first);
    await run('generate', '--seed', String(seed), '--out', second);
    expect(readFileSync(second, 'utf8')).toBe(readFileSync(first, 'utf8'));
  });

  test('refuses a size out of range, and writes nothing', async () => {
    const out = scratchPath('a.json');
    const { exitCode, problems } = await run('generate', '--size', '5', '--out', out);
    expect([exitCode, problems[0].message]).toEqual([
      2,
      '--size takes a whole number from 18 to 256, not “5”.',
    ]);
    expect(existsSync(out)).toBe(false);
  });

  test('says when the folder does not exist', async () => {
    const { exitCode, problems } = await run('generate', '--out', scratchPath('nowhere/a.json'));
    expect([exitCode, problems[0].code]).toEqual([1, 'unwritable']);
  });
});

test.each(HUNDRED_MAPS.slice(0, PLAYED))(
  'bots play generated map $seed to an end',
  { timeout: 120_000 },
  (options) => {
    const { seed, level } = options;
    const scenario = generateScenario(options, corePack);
    const heroes = 2 + (Math.floor(seed / 6) % 3);
    const record = playDungeon({ scenario, pack: corePack, level, heroes, overlord: 'normal' }, seed);
    expect(record).toMatchObject({ winner: expect.any(String), fault: null });
  },
);
