import { expect, test } from 'vitest';
import { nearestNumber } from './typed-number.ts';

test.each([
  ['120', 120],
  ['1200', 999],
  ['-5', 1],
  ['2.6', 3],
  ['007', 7],
  ['1e9', 999],
  ['', undefined],
])('"%s" typed in a field of 1 to 999 gives %s', (typed, number) => {
  expect(nearestNumber(typed, { min: 1, max: 999, isWhole: true })).toBe(number);
});

test('a field that takes fractions keeps them', () => {
  expect(nearestNumber('-2.25', { min: -512, max: 512, isWhole: false })).toBe(-2.25);
});
