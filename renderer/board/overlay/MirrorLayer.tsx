import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Camera } from '../camera/camera.ts';
import type { Box } from '../geometry.ts';

/** A mirror is laid out once at this many pixels to a cell, and then follows the camera as a whole. */
const UNIT = 64;

export function styleOf({ x, y, width, height }: Box): CSSProperties {
  return { left: x * UNIT, top: y * UNIT, width: width * UNIT, height: height * UNIT };
}

/** Holds unseen elements over the canvas, each placed by `styleOf`. */
export function MirrorLayer({ camera, children }: { camera: Camera; children: ReactNode }): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const follow = (): void => {
      const { x, y } = camera.toScreen({ x: 0, y: 0 });
      root.current?.style.setProperty('transform', `translate(${x}px, ${y}px) scale(${camera.zoom / UNIT})`);
    };
    follow();
    return camera.subscribe(follow);
  }, [camera]);
  return (
    <div ref={root} className="board-mirror">
      {children}
    </div>
  );
}
