import type { Grid } from './corrections.ts';
import { colourAt, lightness, type Pixels } from './pixels.ts';

const LEAST_SPACING = 10;
const LEAST_LINES = 4;
/** In standard deviations. Pictures with no grid reach about 4 by chance, at one spacing of the thousands tried. */
const LEAST_SCORE = 6;
const ROWS_SAMPLED = 200;
const NEARBY = 4;

/** How much each column (or row) of pixels stands out from those beside it, in standard deviations. */
function lineStrengths(pixels: Pixels, axis: 'x' | 'y'): Float64Array {
  const [length, breadth] = axis === 'x' ? [pixels.width, pixels.height] : [pixels.height, pixels.width];
  const contrast = new Float64Array(length);
  for (let across = 0; across < breadth; across += Math.ceil(breadth / ROWS_SAMPLED)) {
    const line = Array.from({ length }, (_, along) =>
      lightness(axis === 'x' ? colourAt(pixels, along, across) : colourAt(pixels, across, along)),
    );
    for (const [along, value] of line.entries()) {
      const step =
        Math.abs(value - (line[along - 1] ?? value)) + Math.abs(value - (line[along + 1] ?? value));
      // The root keeps a few black walls from outweighing many faint lines.
      contrast[along] = (contrast[along] ?? 0) + Math.sqrt(step);
    }
  }
  const peaks = contrast.map(
    (value, at) => value - ((contrast[at - NEARBY] ?? value) + (contrast[at + NEARBY] ?? value)) / 2,
  );
  const deviation = Math.sqrt(peaks.reduce((sum, value) => sum + value * value, 0) / length) || 1;
  return peaks.map((value) => value / deviation);
}

/** Lays a comb of that spacing over the strengths, at each offset in turn. */
function bestComb(strengths: Float64Array, spacing: number): { offset: number; score: number } {
  let top = { offset: 0, score: 0 };
  for (let offset = 0; offset < spacing; offset++) {
    let sum = 0;
    for (let at = offset; at < strengths.length; at += spacing) sum += strengths[Math.round(at)] ?? 0;
    // A comb twice as wide meets half the lines, and one half as wide is half wasted: both score less.
    const score = sum / Math.sqrt(strengths.length / spacing);
    if (score > top.score) top = { offset, score };
  }
  return top;
}

/** Most maps are a whole number of squares from edge to edge, and then the measure is made exact. */
function tidied({ cellPixels, origin }: Grid, pixels: Pixels): Grid {
  const width = Math.round(pixels.width / pixels.scale);
  const slack = 2.5 / pixels.scale;
  const start = origin.map((offset) =>
    Math.min(offset, cellPixels - offset) < slack ? 0 : Math.round(offset),
  );
  const columns = Math.round(width / cellPixels);
  const spansWidth = start[0] === 0 && Math.abs(columns * cellPixels - width) < 2 * slack;
  const exact = spansWidth ? width / columns : cellPixels;
  return { cellPixels: Math.round(exact * 100) / 100, origin: [start[0] ?? 0, start[1] ?? 0] };
}

/** The grid that is drawn on a picture, if there is one. */
export function findGrid(pixels: Pixels): Grid | null {
  const columns = lineStrengths(pixels, 'x');
  const rows = lineStrengths(pixels, 'y');
  const longer = Math.max(pixels.width, pixels.height);
  const widest = Math.min(pixels.width, pixels.height) / LEAST_LINES;
  let top: { grid: Grid | null; score: number } = { grid: null, score: LEAST_SCORE };
  // Each try moves the farthest line by one pixel.
  for (let spacing = LEAST_SPACING; spacing <= widest; spacing *= 1 + 1 / longer) {
    const [x, y] = [bestComb(columns, spacing), bestComb(rows, spacing)];
    const score = (x.score + y.score) / Math.SQRT2;
    if (score <= top.score) continue;
    const origin: Grid['origin'] = [x.offset / pixels.scale, y.offset / pixels.scale];
    top = { grid: { cellPixels: spacing / pixels.scale, origin }, score };
  }
  return top.grid && tidied(top.grid, pixels);
}
