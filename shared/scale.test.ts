import { expect, test } from 'vitest';
import { largestScale } from './scale.ts';

test.each([
  [1024, 600, 100],
  [1280, 720, 100],
  [1440, 900, 110],
  [1600, 900, 125],
  [1920, 1079, 125],
  [1920, 1080, 150],
  [1300, 2000, 100],
  [3840, 2160, 200],
])('a window of %i×%i has room for %i%%', (width, height, scale) => {
  expect(largestScale(width, height)).toBe(scale);
});
