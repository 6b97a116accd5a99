import { type Cell, xOf, yOf } from '../../../grid/cell.ts';
import type { Box } from '../import/flood.ts';

/** A canvas in the page or in Node, already scaled so that one unit is one square. */
export interface Pen {
  context: CanvasRenderingContext2D;
  /** The part of the map that the canvas shows. */
  view: Box;
  /** Of one square. Fine detail is left out where it would only be noise. */
  pixels: number;
  background: CanvasImageSource | null;
  /** The background's size as the scenario knows it, since the one given may be a smaller copy. */
  backgroundSize: { width: number; height: number };
  iconPaths(name: string): Path2D[];
}

export const COLOURS = {
  paper: '#efe4c8',
  ink: '#2b2118',
  floor: '#fbf7ec',
  gold: '#a8740c',
  monster: '#4a1d1a',
  master: '#b3261e',
  start: '#2c7a4b',
  mechanism: '#33506e',
  secret: '#c0228f',
} as const;

export const MAP_FONT = 'Alegreya Sans';
export const DETAIL_PIXELS = 12;
const ICON_UNITS = 512;

/** From 0 to 1, and always the same for the same numbers. */
export function scatter(...numbers: number[]): number {
  let mixed = 0x9e3779b9;
  for (const number of numbers) mixed = Math.imul(mixed ^ (mixed >>> 15) ^ number, 0x85ebca6b) + 0x27d4eb2f;
  return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 8) / 2 ** 24;
}

export function isInView({ view }: Pen, cell: Cell): boolean {
  const [x, y] = [xOf(cell) - view.x, yOf(cell) - view.y];
  return x >= -3 && y >= -3 && x <= view.width + 1 && y <= view.height + 1;
}

export function traceCells({ context }: Pen, cells: Iterable<Cell>): void {
  context.beginPath();
  const sorted = [...cells].sort((a, b) => a - b);
  // One rectangle for each run along a row keeps the path short.
  for (let first = 0, last = 0; first < sorted.length; first = ++last) {
    const cell = sorted[first] ?? 0;
    while (sorted[last + 1] === cell + last + 1 - first) last++;
    context.rect(xOf(cell), yOf(cell), last - first + 1, 1);
  }
}

export function fill({ context }: Pen, colour: string): void {
  context.fillStyle = colour;
  context.fill();
}

export function stroke({ context }: Pen, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

export function traceLine({ context }: Pen, x1: number, y1: number, x2: number, y2: number): void {
  context.moveTo(x1, y1);
  context.lineTo(x2, y2);
}

export function traceDisc({ context }: Pen, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

export function drawIcon(pen: Pen, name: string, x: number, y: number, size: number, colour: string): void {
  const { context } = pen;
  context.save();
  context.translate(x - size / 2, y - size / 2);
  context.scale(size / ICON_UNITS, size / ICON_UNITS);
  context.fillStyle = colour;
  for (const path of pen.iconPaths(name)) context.fill(path);
  context.restore();
}

export function drawText(
  { context }: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
): void {
  // Fonts are not made to be drawn at a fraction of a pixel and scaled up.
  const FONT_SIZE = 40;
  context.save();
  context.translate(x, y);
  context.scale(size / FONT_SIZE, size / FONT_SIZE);
  context.font = `700 ${FONT_SIZE}px "${MAP_FONT}"`;
  context.textAlign = 'center';
  context.fillStyle = colour;
  context.fillText(text, 0, FONT_SIZE * 0.28);
  context.restore();
}
