import type { Canvas, Image } from '@napi-rs/canvas';
import type { PictureCut } from '../../shared/core/game.ts';
import { newCanvas } from './canvas.ts';

type Squares = NonNullable<PictureCut['squares']>;

/** Sharp at the board's closest zoom, and within what any graphics card takes as one texture. */
const MOST_PIXELS_A_SQUARE = 160;
const MOST_PIXELS_A_SIDE = 4096;

function extent({ side, corners }: Squares, axis: 0 | 1): [start: number, end: number] {
  const starts = corners.map((corner) => corner[axis]).sort((a, b) => a - b);
  return [Math.round(starts[0] ?? 0), Math.round((starts.at(-1) ?? 0) + side)];
}

/** The squares, cropped to the rectangle round them. All else in it is transparent. */
export async function cutSquares(picture: Image, squares: Squares): Promise<Canvas> {
  const { side, corners } = squares;
  const [left, right] = extent(squares, 0);
  const [top, bottom] = extent(squares, 1);

  // Whole pixels are masked at full size first, since scaling blends in the neighbours of each.
  const x = Math.max(0, left);
  const y = Math.max(0, top);
  const masked = await newCanvas(Math.min(right, picture.width) - x, Math.min(bottom, picture.height) - y);
  const mask = masked.getContext('2d');
  mask.translate(-x, -y);
  for (const [cornerX, cornerY] of corners) {
    const [fromX, fromY] = [Math.round(cornerX), Math.round(cornerY)];
    mask.fillRect(fromX, fromY, Math.round(cornerX + side) - fromX, Math.round(cornerY + side) - fromY);
  }
  mask.globalCompositeOperation = 'source-in';
  mask.imageSmoothingEnabled = false;
  mask.drawImage(picture, 0, 0);

  const longerSide = Math.max(right - left, bottom - top);
  const scale = Math.min(1, MOST_PIXELS_A_SQUARE / side, MOST_PIXELS_A_SIDE / longerSide);
  const canvas = await newCanvas((right - left) * scale, (bottom - top) * scale);
  const context = canvas.getContext('2d');
  context.scale(canvas.width / (right - left), canvas.height / (bottom - top));
  context.imageSmoothingEnabled = scale < 1;
  context.imageSmoothingQuality = 'high';
  context.drawImage(masked, x - left, y - top);
  return canvas;
}
