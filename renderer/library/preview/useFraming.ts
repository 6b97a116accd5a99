import { type RefObject, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { Camera, Shot } from '../../board/camera/camera.ts';
import { fitting } from '../../board/camera/framing.ts';
import type { Box } from '../../board/geometry.ts';
import type { Size } from './tools.ts';

interface Framing {
  /** The squares in view. It is a new box whenever the camera has moved. */
  sight: Box;
  /** CSS pixels to a square. */
  zoom: number;
  showAll(): void;
}

/** Has the camera show the whole map in the element, whatever their sizes become, until the user moves it. */
export function useFraming(element: RefObject<HTMLElement | null>, camera: Camera, map: Size): Framing {
  const [shown, setShown] = useState({ sight: camera.sight, zoom: camera.zoom });
  const fitted = useRef<Shot>(camera.goal);
  const { width, height } = map;

  function showAll(): void {
    camera.moveTo(fitting(camera));
    fitted.current = camera.goal;
  }

  const reframe = useEffectEvent((frame: HTMLElement, bounds: Box): void => {
    const isMoved = camera.goal !== fitted.current;
    camera.bounds = bounds;
    camera.resize(frame.clientWidth, frame.clientHeight);
    camera.leastZoom = fitting(camera).zoom;
    if (!isMoved) showAll();
  });

  useLayoutEffect(
    () => camera.subscribe(() => setShown({ sight: camera.sight, zoom: camera.zoom })),
    [camera],
  );
  useLayoutEffect(() => {
    const frame = element.current;
    if (!frame) return;
    const observer = new ResizeObserver(() => reframe(frame, { x: 0, y: 0, width, height }));
    observer.observe(frame);
    return () => observer.disconnect();
  }, [element, width, height]);

  return { ...shown, showAll };
}
