import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import { buttonOf, LEFT_BUTTON, RIGHT_BUTTON } from '../../ui/mouse.ts';
import { gap, type Point } from '../geometry.ts';
import type { Aim } from '../offers/spot.ts';
import type { Scene } from '../scene/scene.ts';
import type { Controls } from './useControls.ts';
import { DRAG_THRESHOLD, useSurface } from './useSurface.ts';

const LONG_PRESS_MS = 550;
/** A finger is less steady than a mouse. */
const TOUCH_SLACK = 2;

interface Press {
  button: number;
  byTouch: boolean;
  withShift: boolean;
  start: Point;
  last: Point;
  /** A press that skipped the motion or made a ping is spent, and clicks nothing. */
  mode: 'click' | 'spent' | 'pan' | 'carry';
}

/** Hover, click, tap, ping, drag a figure and drag the map. */
export function usePointer(surface: RefObject<HTMLElement | null>, scene: Scene, controls: Controls): void {
  const { camera } = scene;
  const pressed = useRef<Press | null>(null);
  const aimAt = (onScreen: Point, byTouch = false): Aim => ({
    point: camera.toMap(onScreen),
    byKeyboard: false,
    byTouch,
  });

  function begin(event: PointerEvent, at: Point): void {
    const { pointerType, altKey } = event;
    const button = buttonOf(event);
    const byTouch = pointerType === 'touch';
    const press: Press = {
      button,
      byTouch,
      withShift: event.shiftKey,
      start: at,
      last: at,
      mode: scene.isPlaying ? 'spent' : 'click',
    };
    const ping = (): void => {
      if (pressed.current === press && press.mode === 'click' && controls.ping(aimAt(at)))
        press.mode = 'spent';
    };
    pressed.current = press;
    if (scene.isPlaying) scene.skip();
    if (altKey) ping();
    else if (byTouch) setTimeout(ping, LONG_PRESS_MS);
  }

  function drag(press: Press, at: Point): void {
    const isUndecided = press.mode === 'click' || press.mode === 'spent';
    if (isUndecided && gap(press.start, at) < DRAG_THRESHOLD * (press.byTouch ? TOUCH_SLACK : 1)) return;
    if (isUndecided) {
      const mayCarry = press.mode === 'click' && press.button === LEFT_BUTTON && !press.byTouch;
      press.mode = mayCarry && controls.pickUp(aimAt(press.start)) ? 'carry' : 'pan';
    }
    if (press.mode === 'pan') camera.pan(press.last.x - at.x, press.last.y - at.y);
    if (press.mode === 'carry') controls.pointAt(aimAt(at));
    else if (controls.aim) controls.pointAt(null);
    press.last = at;
  }

  function release({ mode, button, start, byTouch, withShift }: Press, at: Point): void {
    const isPutBack = gap(start, at) < camera.zoom / 2;
    if (mode === 'click' && button === RIGHT_BUTTON) controls.inspect(aimAt(start));
    if (mode === 'click' && button === LEFT_BUTTON)
      (byTouch ? controls.tap : controls.act)({ ...aimAt(start, byTouch), selects: withShift });
    if (mode === 'carry' && !isPutBack) controls.act(aimAt(at));
  }

  // The map has slid from under the pointer, which now means another place.
  const onCameraMove = useEffectEvent((): void => {
    if (controls.aim?.byKeyboard === false) controls.pointAt(null);
  });
  useEffect(() => camera.subscribe(() => onCameraMove()), [camera]);

  useSurface(surface, camera, {
    onPinch() {
      pressed.current = null;
    },
    onPointer(event, at) {
      const press = pressed.current;
      const hovers = event.pointerType !== 'touch';
      if (event.type === 'pointerdown') {
        begin(event, at);
      } else if (event.type === 'pointermove') {
        if (press) drag(press, at);
        else if (hovers) controls.pointAt(aimAt(at));
      } else {
        pressed.current = null;
        if (event.type === 'pointerup' && press) release(press, at);
        else if (hovers && !controls.aim?.byKeyboard) controls.pointAt(null);
      }
      surface.current?.setAttribute('data-gesture', pressed.current?.mode ?? 'none');
    },
  });
}
