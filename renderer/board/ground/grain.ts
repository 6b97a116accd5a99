import { type Brush, isolated, newBrush } from '../art/brush.ts';
import { hash, hills } from '../art/noise.ts';

const SIDE = 384;
const CELLS_ACROSS = 5;
const OCTAVES = [
  { period: 12, weight: 1 },
  { period: 32, weight: 0.55 },
  { period: 96, weight: 0.25 },
];

let grain: HTMLCanvasElement | undefined;

/** A seamless grey relief of pitted stone. */
function makeGrain(): HTMLCanvasElement {
  const heights = new Float32Array(SIDE * SIDE).map((_, pixel) => {
    const [x, y] = [(pixel % SIDE) / SIDE, Math.floor(pixel / SIDE) / SIDE];
    let height = 0;
    for (const { period, weight } of OCTAVES)
      height += (hills(x * period, y * period, period, period) - 0.5) * weight;
    return height;
  });
  const image = new ImageData(SIDE, SIDE);
  for (const [pixel, height] of heights.entries()) {
    const slope = (heights[(pixel + SIDE + 1) % heights.length] ?? 0) - height;
    const grey = 128 + height * 24 + slope * 150 + (hash(pixel, 0) - 0.5) * 26;
    image.data.fill(grey, pixel * 4, pixel * 4 + 3);
    image.data[pixel * 4 + 3] = 255;
  }
  const brush = newBrush(SIDE, SIDE);
  brush.putImageData(image, 0, 0);
  return brush.canvas;
}

/** Roughens whatever is already painted inside a shape. */
export function roughen(brush: Brush, shape: Path2D, strength = 1): void {
  grain ??= makeGrain();
  const pattern = brush.createPattern(grain, 'repeat');
  if (!pattern) return;
  pattern.setTransform(new DOMMatrix().scale(CELLS_ACROSS / SIDE));
  isolated(brush, () => {
    brush.globalCompositeOperation = 'overlay';
    brush.globalAlpha = strength;
    brush.fillStyle = pattern;
    brush.fill(shape);
  });
}
