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
  return motions.map((each) => read(each).kind);
}

test('row 17: a swipe stays a pan however fast it gets, and a later notch zooms', () => {
  const swipe = [motion(2, 0), motion(31, 16), motion(120, 32), motion(240, 48)];
  expect(kindsOf(...swipe, motion(120, 900))).toEqual(['pan', 'pan', 'pan', 'pan', 'zoom']);
});

test('row 17: a notch zooms on every system', () => {
  const notches = [
    motion(100, 0),
    motion(-53, 10),
    motion(4.000244140625, 20),
    motion(3, 30, { deltaMode: 1 }),
  ];
  expect(kindsOf(...notches)).toEqual(['zoom', 'zoom', 'zoom', 'zoom']);
});

test('row 17: a pinch zooms in the middle of a swipe', () => {
  expect(kindsOf(motion(2, 0), motion(2, 16, { ctrlKey: true }))).toEqual(['pan', 'zoom']);
});
