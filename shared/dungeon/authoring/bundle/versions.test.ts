import { expect, test } from 'vitest';
import { ageOf } from './versions.ts';

test.each([
  ['1.10', '1.9'],
  ['2', '1.99'],
  ['1.0.1', '1'],
  ['1.0b', '1.0'],
  ['2.0', '2.0-beta'],
  ['2.0-rc2', '2.0-rc1'],
  ['2026-10-02', '2026-9-30'],
])('%s is newer than %s', (newer, older) => {
  expect([ageOf(newer, older), ageOf(older, newer)]).toEqual(['newer', 'older']);
});

test('a version is the same however it is padded', () => {
  expect(ageOf('v1.0.0 ', '1')).toBe('same');
});
