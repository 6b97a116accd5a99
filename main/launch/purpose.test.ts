import { expect, test } from 'vitest';
import { purposeOf } from './purpose.ts';

const words = (line) => line.split(' ').filter(Boolean);

test.each([
  '',
  '--lang fr --user-data-dir saves --seed 3',
  '--no-sandbox --remote-debugging-port=0',
  'crypt.oubliette',
  'check.oubliette',
  'file:///maps/crypt.oubliette',
  'C:\\maps\\crypt.oubliette',
])('“oubliette %s” opens the window, with all that was typed', (line) => {
  expect(purposeOf(words(line), true)).toEqual({ kind: 'window', args: words(line) });
});

test.each([
  'check crypt.oubliette --json',
  '--lang fr check serve',
  '--out wilds.json generate',
  'chek crypt.oubliette',
  'vérifier crypt.oubliette',
  '--help',
  '--version',
  'serve -h',
])('“oubliette %s” runs and ends, with or without a display', (line) => {
  for (const hasDisplay of [true, false])
    expect(purposeOf(words(line), hasDisplay)).toEqual({ kind: 'verb', args: words(line) });
});

test('a verb is not handed Chromium’s flags', () => {
  expect(purposeOf(words('--no-sandbox serve --port 0 --ozone-platform=headless'), true)).toEqual({
    kind: 'serve',
    args: words('serve --port 0'),
  });
});

test('with no display, the table is served in place of the window', () => {
  expect(purposeOf(words('--host localhost --json'), false)).toEqual({
    kind: 'serve',
    args: words('serve --host localhost --json'),
  });
  expect(purposeOf(['crypt.oubliette'], false).kind).toBe('verb');
});
