import { type Cell, xOf, yOf } from '../../../shared/grid/cell.ts';
import { type Brush, isolated } from '../art/brush.ts';
import type { Photo } from '../art/photos.ts';
import type { Box } from '../geometry.ts';

/** An author's picture, drawn in place of the floor, and the part of the map that it covers. */
export interface Backdrop {
  photo: Photo;
  box: Box;
}

/** By tile id. */
export type Backdrops = ReadonlyMap<number, Backdrop>;

export function shapeOf(cells: readonly Cell[]): Path2D {
  const shape = new Path2D();
  for (const cell of cells) shape.rect(xOf(cell), yOf(cell), 1, 1);
  return shape;
}

export function paintBackdrop(brush: Brush, { photo, box }: Backdrop, cells: readonly Cell[]): void {
  isolated(brush, () => {
    brush.clip(shapeOf(cells));
    brush.imageSmoothingQuality = 'high';
    brush.drawImage(photo.image, box.x, box.y, box.width, box.height);
  });
}
