import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { pathsIn, readFlags } from './flags.ts';
import { profileIn } from './options.ts';

test('the app’s flags are found among Chromium’s', () => {
  const args = ['--no-sandbox', 'dist', '--seed', '7', '--lang=fr', '--user-data-dir=saves', '--disable-gpu'];
  expect(readFlags(args)).toEqual({ seed: 7, language: 'fr' });
  expect(profileIn(args)).toBe('saves');
  expect(readFlags(['dist', '--lang=de'])).toEqual({});
});

test.each(['--seed', '--seed=', '--seed=-1', '--seed=1.5', '--seed=2147483648'])('%s is refused', (flag) => {
  expect(() => readFlags([flag])).toThrow('--seed takes a whole number');
});

test('the files on a command line are found among the flags, and the app’s own folder is not one', () => {
  const argv = [
    'electron',
    '--no-sandbox',
    resolve('dist'),
    '--seed',
    '4',
    '--lang=fr',
    'my maps/crypt.oubliette',
  ];
  const file = resolve('games', 'my maps', 'crypt.oubliette');
  expect(pathsIn(argv, resolve('dist'), resolve('games'))).toEqual([file]);
  expect(pathsIn(['oubliette', pathToFileURL(file).href], resolve('app'), resolve('.'))).toEqual([file]);
});
