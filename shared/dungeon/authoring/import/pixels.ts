import type { Cell } from '../../../grid/cell.ts';
import { xOf, yOf } from '../../../grid/cell.ts';
import type { Grid } from './corrections.ts';
import { type Plan, sidesOf } from './plan.ts';

/** A small copy of a picture, to guess from. */
export interface Pixels {
  width: number;
  height: number;
  /** Red, green, blue and opacity, row by row. */
  data: ArrayLike<number>;
  /** Of the copy to the picture. */
  scale: number;
}

type Colour = [red: number, green: number, blue: number];

/** As seen over black. */
export function colourAt({ data, width }: Pixels, x: number, y: number): Colour {
  const at = (y * width + x) * 4;
  const opacity = (data[at + 3] ?? 0) / 255;
  return [(data[at] ?? 0) * opacity, (data[at + 1] ?? 0) * opacity, (data[at + 2] ?? 0) * opacity];
}

export const lightness = ([red, green, blue]: Colour): number => 0.3 * red + 0.59 * green + 0.11 * blue;

const SAMPLES = [0.2, 0.4, 0.6, 0.8];
const DARK = 70;
const PAPER = 235;
/** The distance between two colours that pass for one. */
const ALIKE = 36;
const LEAST_RIM_SHARE = 0.6;
const LEAST_FLOOR_SHARE = 0.08;

function middle(colours: readonly Colour[]): Colour {
  const median = (channel: 0 | 1 | 2): number =>
    colours.map((colour) => colour[channel]).sort((a, b) => a - b)[colours.length >> 1] ?? 0;
  return [median(0), median(1), median(2)];
}

function colourOf(pixels: Pixels, { cellPixels, origin }: Grid, cell: Cell): Colour {
  const pixel = (start: number, squares: number, size: number): number =>
    Math.max(0, Math.min(size - 1, Math.floor((start + squares * cellPixels) * pixels.scale)));
  const xs = SAMPLES.map((share) => pixel(origin[0], xOf(cell) + share, pixels.width));
  const ys = SAMPLES.map((share) => pixel(origin[1], yOf(cell) + share, pixels.height));
  return middle(ys.flatMap((y) => xs.map((x) => colourAt(pixels, x, y))));
}

/** A picture whose rim is dark, blank or transparent shows its rock that way. Any other is floor all over. */
export function guessFloor(plan: Plan, pixels: Pixels | null): void {
  plan.isFloorGuessed = true;
  const cells = [...plan.cells()];
  const floor = pixels && plan.grid ? unlikeRim(plan, cells, pixels, plan.grid) : cells;
  const isPlausible = floor.length < cells.length && floor.length >= LEAST_FLOOR_SHARE * cells.length;
  plan.floor = new Set(isPlausible ? floor : cells);
  plan.warn(isPlausible ? 'floorFromPicture' : 'allFloor');
}

function unlikeRim(plan: Plan, cells: Cell[], pixels: Pixels, grid: Grid): Cell[] {
  const rim = cells.filter((cell) => !sidesOf(cell).every((next) => plan.holds(next)));
  const rock = middle(rim.map((cell) => colourOf(pixels, grid, cell)));
  const isRock = (cell: Cell): boolean =>
    Math.hypot(...colourOf(pixels, grid, cell).map((value, channel) => value - (rock[channel] ?? 0))) < ALIKE;
  const isBlank = lightness(rock) < DARK || lightness(rock) > PAPER;
  const hasRim = isBlank && rim.filter(isRock).length >= LEAST_RIM_SHARE * rim.length;
  return hasRim ? cells.filter((cell) => !isRock(cell)) : cells;
}
