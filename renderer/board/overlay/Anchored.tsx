import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Camera } from '../camera/camera.ts';
import type { Box } from '../geometry.ts';
import { overlap, placeBeside } from './placement.ts';

interface AnchoredProps {
  camera: Camera;
  anchor: Box;
  /** The parts of the map that the card should not cover. */
  keepClear: Box[];
  children: ReactNode;
}

/** Holds a card beside a place on the map, wherever the camera goes. */
export function Anchored({ camera, anchor, keepClear, children }: AnchoredProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const onScreen = (box: Box): Box => ({
      ...camera.toScreen(box),
      width: box.width * camera.zoom,
      height: box.height * camera.zoom,
    });
    const follow = (): void => {
      if (!root.current) return;
      const card = { width: root.current.offsetWidth, height: root.current.offsetHeight };
      const { sight } = camera;
      const inSight = keepClear.filter((box) => overlap(box, sight) > 0).map(onScreen);
      const { x, y } = placeBeside(onScreen(anchor), card, camera, inSight);
      root.current.style.translate = `${x}px ${y}px`;
    };
    follow();
    return camera.subscribe(follow);
  });
  return (
    <div ref={root} className="board-anchored">
      {children}
    </div>
  );
}
