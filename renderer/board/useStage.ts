import { type RefObject, useEffect, useLayoutEffect, useState } from 'react';
import type { Scene } from './scene/scene.ts';
import { project } from './stage/projector.ts';
import { Stage } from './stage/stage.ts';

/** Fills an element with a canvas that shows the scene. Returns whether the picture is drawn and sharp. */
export function useStage(surface: RefObject<HTMLElement | null>, scene: Scene): boolean {
  const [isSharp, setSharp] = useState(false);
  const [fault, setFault] = useState<unknown>(null);

  useLayoutEffect(() => {
    const element = surface.current;
    if (!element) return;
    const measure = (): void => scene.resize(element.clientWidth, element.clientHeight);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [surface, scene]);

  useEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    const mount = (stage: Stage): void => {
      if (signal.aborted) {
        stage.destroy();
        return;
      }
      surface.current?.append(stage.canvas);
      project(scene, stage, signal, setSharp);
      signal.addEventListener('abort', () => stage.destroy());
    };
    Stage.open().then(mount, setFault);
    return () => mounted.abort();
  }, [surface, scene]);

  if (fault) throw fault;
  return isSharp;
}
