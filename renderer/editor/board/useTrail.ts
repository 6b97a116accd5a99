import { type RefObject, useRef, useState } from 'react';
import type { Point } from '../../../shared/dungeon/model/scenario/vocabulary.ts';
import type { Direction } from '../../../shared/grid/cell.ts';
import { including } from '../../board/camera/framing.ts';
import { gap, grow, type Point as OnScreen } from '../../board/geometry.ts';
import { ARROWS, CAMERA_KEYS, panBy, useBoardKeys } from '../../board/input/useKeys.ts';
import { DRAG_THRESHOLD, useSurface } from '../../board/input/useSurface.ts';
import { buttonOf, LEFT_BUTTON, RIGHT_BUTTON } from '../../ui/mouse.ts';
import type { DraftScene } from './draft-scene.ts';

/** Where the pointer or the keyboard's cursor is, or has been since it was pressed, in cell units. */
export interface Trail {
  points: Point[];
  isPressed: boolean;
  byKeyboard: boolean;
}

interface Handlers {
  /** One press of Enter is a whole gesture. */
  isPointed: boolean;
  onGesture(points: Point[]): void;
  /** A right click. */
  onBackOut(): void;
}

type Elements = Record<'root' | 'surface', RefObject<HTMLElement | null>>;

const isSameSpace = (a: Point, b: Point): boolean =>
  a.every((at, axis) => Math.floor(at) === Math.floor(b[axis] ?? 0));

/** One point for each space, but the first is kept as it was pressed. */
function extended(points: Point[], point: Point): Point[] {
  const last = points.at(-1);
  return [...(last && points.length > 1 && isSameSpace(last, point) ? points.slice(0, -1) : points), point];
}

/** The left button draws, the others pan. Arrows move a cursor, and Enter presses and releases it. */
export function useTrail({ root, surface }: Elements, scene: DraftScene, handlers: Handlers): Trail | null {
  const { camera } = scene;
  const [trail, show] = useState<Trail | null>(null);
  // Several events may come between two renders.
  const latest = useRef(trail);
  const panning = useRef<{ button: number; start: OnScreen; last: OnScreen } | null>(null);

  function setTrail(next: Trail | null): void {
    latest.current = next;
    show(next);
  }

  function moveTo(point: Point, byKeyboard: boolean): void {
    const { isPressed = false, points = [] } = latest.current ?? {};
    setTrail({ points: isPressed ? extended(points, point) : [point], isPressed, byKeyboard });
  }

  function release(): void {
    const pressed = latest.current;
    if (!pressed?.isPressed) return;
    setTrail({ ...pressed, points: pressed.points.slice(-1), isPressed: false });
    handlers.onGesture(pressed.points);
  }

  useSurface(surface, camera, {
    onPinch: () => setTrail(null),
    onPointer(event, at) {
      const { type } = event;
      const button = buttonOf(event);
      const { x, y } = camera.toMap(at);
      const pan = panning.current;
      if (type === 'pointerdown') {
        root.current?.focus();
        panning.current = button === LEFT_BUTTON ? null : { button, start: at, last: at };
        setTrail(button === LEFT_BUTTON ? { points: [[x, y]], isPressed: true, byKeyboard: false } : null);
      } else if (type === 'pointermove' && pan) {
        camera.pan(pan.last.x - at.x, pan.last.y - at.y);
        pan.last = at;
      } else if (type === 'pointermove') {
        moveTo([x, y], false);
      } else if (type === 'pointerup') {
        if (pan?.button === RIGHT_BUTTON && gap(pan.start, at) < DRAG_THRESHOLD) handlers.onBackOut();
        panning.current = null;
        release();
      } else if (!latest.current?.byKeyboard) {
        setTrail(null);
      }
    },
  });

  function stepCursor([dx, dy]: Direction): void {
    const [x, y] = latest.current?.points.at(-1) ?? [camera.goal.x, camera.goal.y];
    const space = { x: Math.floor(x) + dx, y: Math.floor(y) + dy, width: 1, height: 1 };
    root.current?.focus();
    // It leans the way that it came, so that it can point at a door or a wall on that side.
    moveTo([space.x + 0.5 + dx * 0.3, space.y + 0.5 + dy * 0.3], true);
    scene.glideTo(including(camera, [grow(space, 1)]));
  }

  function pressEnter(): void {
    const current = latest.current;
    if (!current?.byKeyboard) {
      stepCursor([0, 0]);
      return;
    }
    setTrail({ ...current, isPressed: true });
    if (current.isPressed || handlers.isPointed) release();
  }

  function actionFor(key: string, { shiftKey, target }: KeyboardEvent): (() => void) | undefined {
    const [arrow, cameraMove] = [ARROWS[key], CAMERA_KEYS[key]];
    if (target !== root.current && target !== document.body) return undefined;
    if (arrow) return () => (shiftKey ? panBy(camera, arrow) : stepCursor(arrow));
    if (cameraMove) return () => cameraMove(scene);
    return key === 'Enter' ? pressEnter : undefined;
  }

  useBoardKeys(actionFor, () => setTrail(null));

  return trail;
}
