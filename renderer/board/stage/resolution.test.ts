import { expect, test } from 'vitest';
import { resolutionFor } from './resolution.ts';

test('a laptop gets its own density, up to 2', () => {
  expect([1, 1.5, 2, 3].map((ratio) => resolutionFor(900, 700, ratio))).toEqual([1, 1.5, 2, 2]);
});

test('a 5K screen gets no more than five million pixels', () => {
  expect(Math.round(2560 * 1440 * resolutionFor(2560, 1440, 2) ** 2)).toBe(5_000_000);
});
