import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { twoScenes } from '../features/dungeon/import/testing/foundry-scenes.ts';
import { bytesOf } from '../features/dungeon/import/testing/importing.ts';
import { CRYPT_FLOOR, picture, tiledJson, uvtt } from '../features/dungeon/import/testing/maps.ts';
import { scratchPath } from '../testing/scratch.ts';
import { runCommandLine } from './run.ts';

async function run(...args: string[]) {
  const { exitCode, stdout } = await runCommandLine([...args, '--json'], 'en');
  return { exitCode, ...JSON.parse(stdout) };
}

function folderWith(file) {
  const input = scratchPath('map');
  writeFileSync(input, bytesOf(file));
  return {
    input,
    beside: (name: string) => join(dirname(input), name),
    files: () => readdirSync(dirname(input)),
  };
}

test.each([
  ['crypt.oubliette', false],
  ['crypt.scenario.json', true],
])('import to %s passes check', async (name, losesPicture) => {
  const { input, beside } = folderWith(uvtt());
  const { exitCode, summary, warnings } = await run('import', input, '--out', beside(name), '--stock');
  expect([exitCode, summary.floorCells, summary.monsters > 0]).toEqual([0, CRYPT_FLOOR, true]);
  expect(warnings.some((warning) => warning.includes('carries no pictures'))).toBe(losesPicture);
  expect(await run('check', beside(name))).toMatchObject({ exitCode: 0, summary });
});

test('import takes the role of a layer, and lists the layers if it has no such one', async () => {
  const { input, beside } = folderWith(tiledJson());
  const withLayers = (layers) => run('import', input, '--out', beside('x.json'), '--layers', layers);
  expect((await withLayers('Walls=ignore')).summary.floorCells).toBe(13 * 9);
  expect(await withLayers('Wals=ignore')).toMatchObject({
    exitCode: 2,
    problems: [{ message: expect.stringContaining('Floor, Walls') }],
  });
});

test('import takes a Foundry pack’s scene by number or name, with its picture', async () => {
  const { input, beside } = folderWith(twoScenes());
  writeFileSync(beside('cellar.png'), picture());
  const importWith = (...flags) => run('import', input, '--out', beside('x.oubliette'), ...flags);
  expect((await importWith()).warnings[0]).toContain('1. Manor, 2. Cellar');
  for (const scene of ['2', 'cellar']) {
    const { summary } = await importWith('--scene', scene, '--picture', beside('cellar.png'));
    expect(summary.floorCells).toBe(16);
  }
  expect(readFileSync(beside('x.oubliette'), 'latin1')).toMatch(/pictures\/\w+\.png/);
  expect(await importWith('--scene', '3')).toMatchObject({ exitCode: 2 });
  expect(await importWith('--picture', beside('lost.png'))).toMatchObject({
    exitCode: 1,
    problems: [{ message: expect.stringContaining('lost.png') }],
  });
});

test.each([
  ['x.oubliette', 'PK'],
  ['x.PNG', '\x89PNG'],
  ['x.pdf', '%PDF'],
  ['x.dd2vtt', '{"format":0.3'],
])('export writes %s by its ending', async (name, start) => {
  const { input, beside } = folderWith(uvtt());
  await run('import', input, '--out', beside('in.oubliette'));
  expect(await run('export', beside('in.oubliette'), '--out', beside(name))).toMatchObject({
    exitCode: 0,
    out: beside(name),
  });
  expect(readFileSync(beside(name), 'latin1').startsWith(start)).toBe(true);
});

test.each(['import', 'export'])('%s leaves nothing behind when it fails', async (verb) => {
  const { input, beside, files } = folderWith('{"resolution": {');
  const tutorial = 'maps/tutorial.scenario.json';
  expect(await run(verb, input, '--out', beside('x.oubliette'))).toMatchObject({
    exitCode: 1,
    problems: [{ code: 'cutOff' }],
  });
  expect(await run(verb, tutorial, '--out', beside('no/x.oubliette'))).toMatchObject({
    exitCode: 1,
    problems: [{ code: 'unwritable' }],
  });
  expect(await run(verb, tutorial, '--out', beside('x.doc'))).toMatchObject({ exitCode: 2 });
  expect(await run(verb, tutorial)).toMatchObject({ exitCode: 2 });
  expect(files()).toEqual(['map']);
});
