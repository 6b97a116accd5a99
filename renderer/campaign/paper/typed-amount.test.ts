import { expect, test } from 'vitest';
import { readAmount } from './typed-amount.ts';

const BOUNDS = { min: 0, max: 99_999 };

test.each(['1250', ' 1250 ', '1 250', '1\u202f250', '1,250', '1.250', '01250'])('%j is 1250', (typed) => {
  expect(readAmount(typed, BOUNDS)).toBe(1250);
});

test.each(['', '-25', '12.5', '12,50', '1e3', '25 po', '100000'])('%j is refused, not rounded', (typed) => {
  expect(readAmount(typed, BOUNDS)).toBeNull();
});
