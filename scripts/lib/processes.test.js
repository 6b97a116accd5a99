import { expect, test } from 'vitest';
import { isPassedOn, signalsOf } from './processes.js';

test('on Windows the launcher outlives what the console sends, and never passes it on, which would kill the child', () => {
  expect(signalsOf('win32').filter((signal) => !isPassedOn(signal, 'win32'))).toEqual([
    'SIGINT',
    'SIGBREAK',
    'SIGHUP',
  ]);
});

test('elsewhere the launcher passes every interruption on', () => {
  expect(signalsOf('linux').filter((signal) => isPassedOn(signal, 'linux'))).toEqual(['SIGINT', 'SIGTERM']);
});
