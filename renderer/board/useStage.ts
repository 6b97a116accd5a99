import { type RefObject, useEffect, useLayoutEffect, useState } from 'react';
import { project } from './stage/projector.ts';
import type { Show } from './stage/show.ts';
import type { Stage } from './stage/stage.ts';

/** Fills an element with a canvas that shows the scene. Returns the subject that is drawn and sharp, if any. */
export function useStage<Subject>(
  surface: RefObject<HTMLElement | null>,
  scene: Show<Subject>,
): Subject | null {
  const [drawn, setDrawn] = useState<Subject | null>(null);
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
      project(scene, stage, signal, setDrawn);
      signal.addEventListener('abort', () => stage.destroy());
    };
    // PixiJS is large, and the home screen should not wait for it.
    import('./stage/stage.ts').then(({ Stage }) => Stage.open()).then(mount, setFault);
    return () => mounted.abort();
  }, [surface, scene]);

  if (fault) throw fault;
  return drawn;
}
