import '../../older-browsers.ts';
import { canvasOf } from '../art/brush.ts';
import { supply } from '../art/supplies.ts';
import type { Patch } from './patch.ts';
import { patchPiece } from './patch-piece.ts';

export interface Job {
  patch: Patch;
  detail: number;
  colours: Record<string, string>;
  icons: Record<string, string[]>;
}

function sent<Value>(values: Record<string, Value>, name: string): Value {
  const value = values[name];
  if (value === undefined) throw new Error(`The ground's painter was not sent "${name}".`);
  return value;
}

addEventListener('message', ({ data: { patch, detail, colours, icons } }: MessageEvent<Job>) => {
  supply({
    canvas: (width, height) => new OffscreenCanvas(width, height),
    colour: (name) => sent(colours, name),
    iconPaths: (name) => sent(icons, name),
  });
  const canvas = canvasOf(patchPiece(patch).picture, detail) as unknown as OffscreenCanvas;
  const bitmap = canvas.transferToImageBitmap();
  postMessage(bitmap, { transfer: [bitmap] });
});
