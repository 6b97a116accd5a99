import { expect, test } from 'vitest';
import { boundsWithin } from './placement.ts';

const laptop = { x: 0, y: 25, width: 1600, height: 975 };

test('a first window opens in the middle of the display', () => {
  expect(boundsWithin(undefined, laptop)).toEqual({ x: 80, y: 63, width: 1440, height: 900 });
});

test('a window left on a display that is gone comes back within reach', () => {
  const remembered = { x: -2500, y: 900, width: 2400, height: 800 };
  expect(boundsWithin(remembered, laptop)).toEqual({ x: 0, y: 200, width: 1600, height: 800 });
});
