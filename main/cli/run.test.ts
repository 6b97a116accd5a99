import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '../../shared/files/read-file.ts';
import { scratchPath } from '../testing/scratch.ts';
import { runCommandLine } from './run.ts';
import { verb as check } from './verbs/check.ts';

const TUTORIAL = 'maps/tutorial.scenario.json';
const tutorialText = readFileSync(TUTORIAL, 'utf8');

function fileOf(content: string | Uint8Array): string {
  const path = scratchPath('mine.scenario.json');
  writeFileSync(path, content);
  return path;
}

function oversizedFile(): string {
  const path = fileOf('{');
  truncateSync(path, MAX_FILE_BYTES * 2);
  return path;
}

async function runForJson(...args: string[]) {
  const { exitCode, stdout } = await runCommandLine([...args, '--json'], 'en');
  return { exitCode, json: JSON.parse(stdout) };
}

describe('check', () => {
  test('passes a sound scenario, and counts what it holds', async () => {
    const { exitCode, json } = await runForJson('check', TUTORIAL);
    const source = JSON.parse(tutorialText);
    const count = expect.any(Number);
    expect(exitCode).toBe(0);
    expect(json).toMatchObject({ formatVersion: 1, ok: true, problems: [] });
    expect(json.summary).toMatchObject({
      floorCells: count,
      doors: count,
      secretDoors: count,
      chests: count,
      goldPiles: count,
      tiles: Object.keys(source.tiles).length,
      traps: source.traps.length,
      monsters: source.monsters.length,
      outdoor: false,
    });
    expect(json.summary.doors + json.summary.secretDoors).toBe(source.doors.length);
  });

  test('gives the place and the cause of a mistake', async () => {
    const lines = tutorialText.split('\n');
    const line = lines.findIndex((text) => text.includes('"author"')) + 1;
    const { exitCode, json } = await runForJson('check', fileOf(tutorialText.replace('"author"', '"autor"')));
    expect(exitCode).toBe(1);
    expect(json).toMatchObject({ ok: false, summary: null });
    const message = expect.stringMatching(new RegExp(`^Line ${line},.*autor`));
    expect(json.problems).toContainEqual(expect.objectContaining({ severity: 'error', line, message }));
  });

  test.each([
    ['noSuchFile', () => scratchPath('absent.json')],
    ['folder', () => dirname(scratchPath())],
    ['empty', () => fileOf('')],
    ['cutOff', () => fileOf(tutorialText.slice(0, tutorialText.indexOf('"tiles"')))],
    ['notText', () => fileOf(new Uint8Array([0x7f, 0x45, 0x4c, 0x46, 0, 0, 0, 0]))],
    ['zipCutOff', () => fileOf(new Uint8Array([0x50, 0x4b, 3, 4, 0, 0, 0, 0]))],
    ['otherKind', () => 'package.json'],
    ['tooLarge', oversizedFile],
  ])('exits with 1 on bad input: %s', async (code, makeFile) => {
    const { exitCode, json } = await runForJson('check', makeFile());
    expect(exitCode).toBe(1);
    expect(json.problems).toMatchObject([{ severity: 'error', code }]);
  });

  test('writes for a person, in either language', async () => {
    expect((await runCommandLine(['check', TUTORIAL], 'en')).stdout).toMatch(
      /can be played\.\nFloor cells: \d+/,
    );
    const { stdout } = await runCommandLine(['check', fileOf(''), '--lang', 'fr'], 'en');
    expect(stdout).toMatch(/erreur\s: Le fichier est vide\.\n.*n’est pas jouable\s: 1 erreur\./);
  });
});

test.each([
  [[], 'A verb is missing'],
  [['chek', TUTORIAL], 'Unknown verb “chek”'],
  [['constructor'], 'Unknown verb'],
  [['check'], 'FILE is missing'],
  [['check', TUTORIAL, 'more'], '“more” is one argument too many'],
  [['check', TUTORIAL, '--fast'], 'Unknown option “--fast”'],
  [['check', TUTORIAL, '--lang', 'de'], '--lang takes en or fr'],
  [['check', TUTORIAL, '--lang'], '--lang takes en or fr'],
  [['check', TUTORIAL, '--help=no'], '--help takes no value'],
])('wrong usage exits with 2: %j', async (args, message) => {
  const plain = await runCommandLine(args, 'en');
  expect(plain).toEqual({ exitCode: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(plain.stderr).toContain('check FILE');
  expect(await runForJson(...args)).toMatchObject({
    exitCode: 2,
    json: { ok: false, problems: [{ message: expect.stringContaining(message) }] },
  });
});

test('--help lists the verbs, and succeeds', async () => {
  const { exitCode, stdout } = await runCommandLine(['--help'], 'fr');
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/check FILE +Vérifie un scénario/);
});

test('a fault in a verb is one line, with no stack trace', async () => {
  const verbs = new Map([['check', { ...check, run: () => Promise.reject(new TypeError('broken')) }]]);
  expect(await runCommandLine(['check', TUTORIAL], 'en', verbs)).toEqual({
    exitCode: 1,
    stdout: '',
    stderr: 'Oubliette ran into a fault: broken\n',
  });
});
