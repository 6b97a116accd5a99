import { expect, test } from 'vitest';
import { type WheelMotion, wheelReader } from './wheel.ts';

const motion = (deltaY: number, timeStamp: number, rest: Partial<WheelMotion> = {}): WheelMotion => ({
  deltaX: 0,
  deltaY,
  deltaMode: 0,
  ctrlKey: false,
  timeStamp,
  ...rest,
});

function kindsOf(...motions: WheelMotion[]): string[] {
  const read = wheelReader();
  return motions.map((each) => read(each, { zoom: 1, pixelRatio: 1 }).kind);
}

test('a swipe stays a pan however fast it gets, and a later notch zooms', () => {
  const swipe = [motion(2, 0), motion(31, 16), motion(120, 32), motion(240, 48)];
  expect(kindsOf(...swipe, motion(120, 900))).toEqual(['pan', 'pan', 'pan', 'pan', 'zoom']);
});

test('a notch zooms on every system', () => {
  const notches = [
    motion(100, 0),
    motion(-53, 10),
    motion(4.000244140625, 20),
    motion(3, 30, { deltaMode: 1 }),
  ];
  expect(kindsOf(...notches)).toEqual(['zoom', 'zoom', 'zoom', 'zoom']);
});

test('a pinch zooms in the middle of a swipe', () => {
  expect(kindsOf(motion(2, 0), motion(2, 16, { ctrlKey: true }))).toEqual(['pan', 'zoom']);
});

test.each([0.8, 1.1, 1.25, 1.5, 2])(
  'at a zoom of %d a notch still zooms, and two fingers still pan',
  (zoom) => {
    const kindOf = (pixels: number, magnification) =>
      wheelReader()(motion(Math.fround(pixels / zoom), 0), magnification).kind;
    const inApp = { zoom, pixelRatio: Math.fround(2 * zoom) };
    const inBrowser = { ...inApp, zoom: 1 };
    for (const notch of [4.000244140625, -12.000732421875]) {
      expect([kindOf(notch, inApp), kindOf(notch, inBrowser)]).toEqual(['zoom', 'zoom']);
    }
    expect(kindOf(53, inApp)).toBe('zoom');
    for (const swipe of [1, 2, 4, -8]) {
      expect([kindOf(swipe, inApp), kindOf(swipe, inBrowser)]).toEqual(['pan', 'pan']);
    }
  },
);
