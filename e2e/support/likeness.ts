import { createCanvas, loadImage } from '@napi-rs/canvas';

/** Out of 255. A worker and the page smooth an edge differently, by about half of this. */
const UNNOTICED = 32;

async function channelsOf(png: Buffer): Promise<Uint8ClampedArray> {
  const image = await loadImage(png);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height).data;
}

/** Whether no pixel of two screenshots differs enough to be seen. */
export async function lookAlike(one: Buffer, other: Buffer): Promise<boolean> {
  const [first, second] = await Promise.all([channelsOf(one), channelsOf(other)]);
  return (
    first.length === second.length &&
    first.every((value, index) => Math.abs(value - (second[index] ?? 0)) <= UNNOTICED)
  );
}
