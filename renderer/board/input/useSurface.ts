import { type RefObject, useEffect, useEffectEvent } from 'react';
import { USUAL_SCALE } from '../../../shared/scale.ts';
import { latest } from '../../host/notices.ts';
import type { Camera } from '../camera/camera.ts';
import { wheelReader } from '../camera/wheel.ts';
import { between, gap, type Point } from '../geometry.ts';

/** A press becomes a drag once it has strayed this many pixels. */
export const DRAG_THRESHOLD = 6;

const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerleave'] as const;

/** Follows the fingers on the board, and moves the camera with two. Says whether an event was part of a pinch. */
function pinchReader(camera: Camera): (event: PointerEvent, at: Point) => boolean {
  const fingers = new Map<number, Point>();
  let isPinching = false;
  return ({ type, pointerId, pointerType }, at) => {
    if (pointerType !== 'touch') return false;
    const before = fingers.get(pointerId);
    const other = [...fingers].find(([id]) => id !== pointerId)?.[1];
    if (type === 'pointerdown') isPinching = other !== undefined;
    if (type === 'pointerdown' || type === 'pointermove') fingers.set(pointerId, at);
    else fingers.delete(pointerId);
    if (type === 'pointermove' && before && other) {
      camera.pan((before.x - at.x) / 2, (before.y - at.y) / 2);
      camera.zoomBy(Math.max(1, gap(at, other)) / Math.max(1, gap(before, other)), between(at, other, 0.5));
    }
    return isPinching;
  };
}

interface SurfaceHandlers {
  /** `at` is in pixels from the board's corner. */
  onPointer(event: PointerEvent, at: Point): void;
  /** A second finger has landed: whatever the first had begun is off. */
  onPinch(): void;
}

/** Gives the wheel and the pinch to the camera, and every other pointer event to the caller. */
export function useSurface(
  surface: RefObject<HTMLElement | null>,
  camera: Camera,
  handlers: SurfaceHandlers,
): void {
  const onPointer = useEffectEvent(handlers.onPointer);
  const onPinch = useEffectEvent(handlers.onPinch);

  useEffect(() => {
    const element = surface.current;
    if (!element) return;
    const listening = new AbortController();
    const { signal } = listening;
    const placeOf = ({ clientX, clientY }: MouseEvent): Point => {
      const { left, top } = element.getBoundingClientRect();
      return { x: clientX - left, y: clientY - top };
    };
    const readPinch = pinchReader(camera);
    const onEvent = (event: PointerEvent): void => {
      if (event.type === 'pointerdown') element.setPointerCapture(event.pointerId);
      const at = placeOf(event);
      if (readPinch(event, at)) onPinch();
      else onPointer(event, at);
    };
    for (const type of POINTER_EVENTS) element.addEventListener(type, onEvent, { signal });
    const readWheel = wheelReader();
    const onWheel = (event: WheelEvent): void => {
      event.preventDefault();
      const gesture = readWheel(event, {
        zoom: (latest('scale')?.shown ?? USUAL_SCALE) / USUAL_SCALE,
        pixelRatio: devicePixelRatio,
      });
      if (gesture.kind === 'pan') camera.pan(gesture.dx, gesture.dy);
      else camera.zoomBy(gesture.factor, placeOf(event));
    };
    element.addEventListener('wheel', onWheel, { signal, passive: false });
    element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, [surface, camera]);
}
