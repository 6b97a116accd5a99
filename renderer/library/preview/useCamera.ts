import { type RefObject, useEffect, useEffectEvent, useState } from 'react';
import type { Box } from '../../../shared/dungeon/authoring/import/flood.ts';
import type { Spot } from '../../../shared/dungeon/authoring/import/lines.ts';
import type { Size } from './tools.ts';

const MOST_PIXELS = 160;
const MOST_FITTED_PIXELS = 64;
const MARGIN = 1.2;
const ZOOM_PER_PIXEL = 0.01;
const MOST_ZOOM_A_STEP = 1.3;

export interface Camera {
  /** Of the element, in CSS pixels. */
  frame: Size;
  /** The squares that fill it. */
  view: Box;
  /** Of one square. */
  pixels: number;
  spotAt(pointer: { clientX: number; clientY: number }): Spot;
  pan(dx: number, dy: number): void;
  zoom(factor: number, about?: Spot): void;
  fit(): void;
}

/** Shows the whole map until it is moved. A wheel or two fingers pan, and a pinch or Ctrl zooms. */
export function useCamera(element: RefObject<HTMLElement | null>, map: Size): Camera {
  const [frame, setFrame] = useState<Size>({ width: 1, height: 1 });
  const [moved, setMoved] = useState<(Spot & { pixels: number }) | null>(null);
  const fitted = Math.min(
    MOST_FITTED_PIXELS,
    frame.width / (map.width + 2 * MARGIN),
    frame.height / (map.height + 2 * MARGIN),
  );
  const { x, y, pixels } = moved ?? { x: map.width / 2, y: map.height / 2, pixels: fitted };
  const [width, height] = [frame.width / pixels, frame.height / pixels];
  const view = { x: x - width / 2, y: y - height / 2, width, height };

  const moveTo = (spot: Spot, scale: number): void =>
    setMoved({
      x: Math.max(0, Math.min(map.width, spot.x)),
      y: Math.max(0, Math.min(map.height, spot.y)),
      pixels: scale,
    });
  const camera: Camera = {
    frame,
    view,
    pixels,
    spotAt({ clientX, clientY }) {
      const { left = 0, top = 0 } = element.current?.getBoundingClientRect() ?? {};
      return { x: view.x + (clientX - left) / pixels, y: view.y + (clientY - top) / pixels };
    },
    pan: (dx, dy) => moveTo({ x: x + dx / pixels, y: y + dy / pixels }, pixels),
    zoom(factor, about = { x, y }) {
      const scale = Math.max(fitted, Math.min(MOST_PIXELS, pixels * factor));
      moveTo(
        { x: about.x + ((x - about.x) * pixels) / scale, y: about.y + ((y - about.y) * pixels) / scale },
        scale,
      );
    },
    fit: () => setMoved(null),
  };

  const onWheel = useEffectEvent((event: WheelEvent): void => {
    event.preventDefault();
    const factor = Math.max(
      1 / MOST_ZOOM_A_STEP,
      Math.min(MOST_ZOOM_A_STEP, Math.exp(-event.deltaY * ZOOM_PER_PIXEL)),
    );
    if (event.ctrlKey) camera.zoom(factor, camera.spotAt(event));
    else camera.pan(event.deltaX, event.deltaY);
  });
  useEffect(() => {
    const target = element.current;
    if (!target) return;
    const observer = new ResizeObserver(() =>
      setFrame({ width: target.clientWidth, height: target.clientHeight }),
    );
    const listener = (event: WheelEvent): void => onWheel(event);
    observer.observe(target);
    target.addEventListener('wheel', listener, { passive: false });
    return () => {
      observer.disconnect();
      target.removeEventListener('wheel', listener);
    };
  }, [element]);
  return camera;
}
