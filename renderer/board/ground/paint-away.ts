import { supplies } from '../art/supplies.ts';
import { DECOR_ICONS } from './decor.ts';
import type { Patch } from './patch.ts';
import type { Job } from './patch-worker.ts';
import { SEALS } from './stairs.ts';

const COLOURS = ['void', 'secret'];
const ICONS = [...Object.values(DECOR_ICONS), ...SEALS.map(({ icon }) => icon)];
/** A worker with nothing to do for this long gives its memory back. */
const LINGER_MS = 3000;

let spare: { worker: Worker; dismissal: number } | null = null;

function hire(): Worker {
  const worker =
    spare?.worker ?? new Worker(new URL('./patch-worker.ts', import.meta.url), { type: 'module' });
  clearTimeout(spare?.dismissal);
  spare = null;
  return worker;
}

function dismissSpare(): void {
  clearTimeout(spare?.dismissal);
  spare?.worker.terminate();
  spare = null;
}

/** Paints a patch on another thread. One takes several frames' time, which would show as a jolt in a pan. */
export function paintAway(patch: Patch, detail: number): Promise<ImageBitmap> {
  const { colour, iconPaths } = supplies();
  const job: Job = {
    patch,
    detail,
    colours: Object.fromEntries(COLOURS.map((name) => [name, colour(name)])),
    icons: Object.fromEntries(ICONS.map((name) => [name, iconPaths(name)])),
  };
  const worker = hire();
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<ImageBitmap>) => {
      dismissSpare();
      spare = { worker, dismissal: window.setTimeout(dismissSpare, LINGER_MS) };
      resolve(data);
    };
    worker.onerror = (error) => {
      worker.terminate();
      reject(error);
    };
    worker.postMessage(job);
  });
}
