import { expect, test } from 'vitest';
import { readFlags } from './flags.ts';

test('the app’s flags are found among Chromium’s', () => {
  const args = ['--no-sandbox', 'dist', '--seed', '7', '--lang=fr', '--user-data-dir=saves', '--disable-gpu'];
  expect(readFlags(args)).toEqual({ seed: 7, language: 'fr', profile: 'saves' });
  expect(readFlags(['dist', '--lang=de'])).toEqual({});
});

test.each(['--seed', '--seed=', '--seed=-1', '--seed=1.5', '--seed=2147483648'])('%s is refused', (flag) => {
  expect(() => readFlags([flag])).toThrow('--seed takes a whole number');
});
