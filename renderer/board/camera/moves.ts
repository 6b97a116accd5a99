import type { Show } from '../stage/show.ts';
import { fitting, LEGIBLE_ZOOM } from './framing.ts';

const STEP = 1.25;

/** What the camera's buttons and keys do. */
export const CAMERA_MOVES = {
  zoomIn: ({ camera }: Show): void => camera.zoomBy(STEP),
  zoomOut: ({ camera }: Show): void => camera.zoomBy(1 / STEP),
  fit(scene: Show): void {
    const whole = fitting(scene.camera);
    scene.camera.isZoomChosen = whole.zoom < LEGIBLE_ZOOM;
    scene.glideTo(whole);
  },
};
