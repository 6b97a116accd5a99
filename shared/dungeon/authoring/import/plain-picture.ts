import { type Grid, MAX_CELL_PIXELS, MIN_CELL_PIXELS } from './corrections.ts';
import { findGrid } from './find-grid.ts';
import { guessFloor, type Pixels } from './pixels.ts';
import { type MapSource, Plan } from './plan.ts';

export type Picture = NonNullable<MapSource['picture']>;

const USUAL_COLUMNS = 24;

/** Map makers often put the size in the name, as in "Crypt 30x20.jpg". It counts if it has the picture's shape. */
function gridInName(name: string, { width, height }: Picture): Grid | null {
  const [, columns = '', rows = ''] = /(\d{1,3})\s?[x×]\s?(\d{1,3})(?!\d)/i.exec(name) ?? [];
  const cellPixels = width / Number(columns);
  const fits = cellPixels >= 4 * MIN_CELL_PIXELS && Math.abs(height / cellPixels - Number(rows)) < 0.1;
  return fits && cellPixels <= MAX_CELL_PIXELS ? { cellPixels, origin: [0, 0] } : null;
}

/** The same lines, counted from the first square that is at least half on the picture. */
function fromFirstSquare({ cellPixels, origin }: Grid): Grid {
  const first = (offset: number): number => offset - cellPixels * Math.round(offset / cellPixels);
  return { cellPixels, origin: [first(origin[0]), first(origin[1])] };
}

export function readPlainPicture(name: string, picture: Picture, pixels: Pixels): MapSource {
  const found = gridInName(name, picture) ?? findGrid(pixels);
  const cellPixels = Math.max(
    MIN_CELL_PIXELS,
    Math.round(Math.max(picture.width, picture.height) / USUAL_COLUMNS),
  );
  return {
    format: 'picture',
    picture,
    plan(corrections) {
      const grid = fromFirstSquare(corrections.grid ?? found ?? { cellPixels, origin: [0, 0] });
      const squares = (length: number, start: number): number =>
        Math.max(1, Math.round((length - start) / grid.cellPixels));
      const plan = new Plan(squares(picture.width, grid.origin[0]), squares(picture.height, grid.origin[1]));
      plan.grid = grid;
      if (!corrections.grid) plan.warn(found ? 'gridFound' : 'gridNotFound', { pixels: grid.cellPixels });
      guessFloor(plan, pixels);
      return plan;
    },
  };
}
