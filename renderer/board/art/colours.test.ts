import { expect, test } from 'vitest';
import { blend, fade, tone } from './brush.ts';

test('colours are mixed here, into a form that every browser’s canvas reads', () => {
  expect(fade('#ff8000', 0.5)).toBe('rgba(255, 128, 0, 0.5)');
  expect(fade(tone([120, 100, 25]), 0)).toBe('rgba(0, 128, 0, 0)');
  expect(blend('#000', 'white', 0.2)).toBe('rgb(51, 51, 51)');
  expect(fade(blend('#f00', '#00f', 0.4), 1)).toBe('rgb(153, 0, 102)');
});
