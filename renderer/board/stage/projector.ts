import { onIconsLoaded } from '../../ui/icon-paths.ts';
import { watchPixelRatio } from './resolution.ts';
import type { Show } from './show.ts';
import type { Stage } from './stage.ts';

/** A stall, such as painting a new room, slows the motion and does not swallow it. */
const LONGEST_FRAME_MS = 80;
const FIRST_FRAME_MS = 16;
/** Pictures are repainted only once the zoom has rested this long. */
const ZOOM_REST_MS = 120;

/**
 * Draws a scene on a stage when it changes, and at no other time.
 * `onDrawn` is given its subject once its picture is sharp, and null until then.
 */
export function project<Subject>(
  scene: Show<Subject>,
  stage: Stage,
  signal: AbortSignal,
  onDrawn: (subject: Subject | null) => void,
): void {
  const { camera } = scene;
  let request: number | null = null;
  let previousFrame: number | null = null;
  let zoomed = { to: camera.zoom, at: -Infinity };
  let drawn = { subject: null as Subject | null, count: 0 };

  /** Counts on the canvas each subject that has been drawn with no picture missing, for whoever times the board. */
  function countDrawn(subject: Subject | null): void {
    if (subject === null || subject === drawn.subject) return;
    drawn = { subject, count: drawn.count + 1 };
    stage.canvas.dataset.drawn = String(drawn.count);
  }

  function draw(now: number): void {
    scene.advance(previousFrame === null ? FIRST_FRAME_MS : Math.min(now - previousFrame, LONGEST_FRAME_MS));
    if (camera.zoom !== zoomed.to) zoomed = { to: camera.zoom, at: now };
    const mayRepaint = !scene.isMoving && now - zoomed.at > ZOOM_REST_MS;
    const isSharp = stage.draw(scene.pieces(), camera, mayRepaint);
    if (stage.isWhole) countDrawn(scene.subject);
    request = null;
    const isAnimated = scene.isMoving || scene.isLingering;
    previousFrame = isAnimated ? now : null;
    if (isAnimated || !isSharp) requestDraw();
    if (scene.nearby) stage.prepare(scene.nearby());
    onDrawn(isSharp ? scene.subject : null);
  }

  function requestDraw(): void {
    request ??= requestAnimationFrame(draw);
  }

  function repaint(): void {
    stage.repaint();
    requestDraw();
  }

  const unsubscribe = scene.subscribe(requestDraw);
  const stopWatchingIcons = onIconsLoaded(repaint);
  watchPixelRatio(requestDraw, signal);
  // Once the graphics process has died, some old textures come back black.
  for (const restored of ['webglcontextrestored', 'contextrestored']) {
    stage.canvas.addEventListener(restored, repaint, { signal });
  }
  signal.addEventListener('abort', () => {
    unsubscribe();
    stopWatchingIcons();
    if (request !== null) cancelAnimationFrame(request);
  });
  requestDraw();
}
