import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import { wheelReader } from '../camera/wheel.ts';
import { gap, type Point } from '../geometry.ts';
import type { Aim } from '../offers/spot.ts';
import type { Scene } from '../scene/scene.ts';
import type { Controls } from './useControls.ts';

/** A press becomes a drag once it has strayed this many pixels. */
const DRAG_THRESHOLD = 6;
const [LEFT_BUTTON, RIGHT_BUTTON] = [0, 2];

interface Press {
  button: number;
  start: Point;
  last: Point;
  /** A press that skipped the motion is spent, and clicks nothing. */
  mode: 'click' | 'spent' | 'pan' | 'carry';
}

const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerleave'] as const;

/** Hover, click, drag a figure, drag the map, wheel and pinch. */
export function usePointer(surface: RefObject<HTMLElement | null>, scene: Scene, controls: Controls): void {
  const { camera } = scene;
  const pressed = useRef<Press | null>(null);
  const aimAt = (onScreen: Point): Aim => ({ point: camera.toMap(onScreen), byKeyboard: false });

  function drag(press: Press, at: Point): void {
    const isUndecided = press.mode === 'click' || press.mode === 'spent';
    if (isUndecided && gap(press.start, at) < DRAG_THRESHOLD) return;
    if (isUndecided) {
      const mayCarry = press.mode === 'click' && press.button === LEFT_BUTTON;
      press.mode = mayCarry && controls.pickUp(aimAt(press.start)) ? 'carry' : 'pan';
    }
    if (press.mode === 'pan') camera.pan(press.last.x - at.x, press.last.y - at.y);
    controls.pointAt(press.mode === 'carry' ? aimAt(at) : null);
    press.last = at;
  }

  function release({ mode, button, start }: Press, at: Point): void {
    const isPutBack = gap(start, at) < camera.zoom / 2;
    if (mode === 'click' && button === RIGHT_BUTTON) controls.inspect(aimAt(start));
    if (mode === 'click' && button === LEFT_BUTTON) controls.act(aimAt(start));
    if (mode === 'carry' && !isPutBack) controls.act(aimAt(at));
  }

  // The map has slid from under the pointer, which now means another place.
  const onCameraMove = useEffectEvent((): void => {
    if (controls.aim?.byKeyboard === false) controls.pointAt(null);
  });
  useEffect(() => camera.subscribe(() => onCameraMove()), [camera]);

  const onPointer = useEffectEvent((event: PointerEvent, element: HTMLElement, at: Point): void => {
    const press = pressed.current;
    if (event.type === 'pointerdown') {
      element.setPointerCapture(event.pointerId);
      pressed.current = {
        button: event.button,
        start: at,
        last: at,
        mode: scene.isPlaying ? 'spent' : 'click',
      };
      if (scene.isPlaying) scene.skip();
    } else if (event.type === 'pointermove') {
      if (press) drag(press, at);
      else controls.pointAt(aimAt(at));
    } else {
      pressed.current = null;
      if (event.type === 'pointerup' && press) release(press, at);
      else if (!controls.aim?.byKeyboard) controls.pointAt(null);
    }
    element.dataset.gesture = pressed.current?.mode ?? 'none';
  });

  useEffect(() => {
    const element = surface.current;
    if (!element) return;
    const listening = new AbortController();
    const { signal } = listening;
    const placeOf = ({ clientX, clientY }: MouseEvent): Point => {
      const { left, top } = element.getBoundingClientRect();
      return { x: clientX - left, y: clientY - top };
    };
    for (const type of POINTER_EVENTS) {
      element.addEventListener(type, (event) => onPointer(event, element, placeOf(event)), { signal });
    }
    const readWheel = wheelReader();
    const onWheel = (event: WheelEvent): void => {
      event.preventDefault();
      const gesture = readWheel(event);
      if (gesture.kind === 'pan') camera.pan(gesture.dx, gesture.dy);
      else camera.zoomBy(gesture.factor, placeOf(event));
    };
    element.addEventListener('wheel', onWheel, { signal, passive: false });
    element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, [surface, camera]);
}
