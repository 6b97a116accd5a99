import { type Colord, colord } from 'colord';
import type { Point } from '../geometry.ts';
import type { Random } from './noise.ts';
import { supplies } from './supplies.ts';

/** A 2D context scaled so that one unit is one cell. */
export type Brush = CanvasRenderingContext2D;
export type Paint = string | CanvasGradient;
export type Hsl = readonly [hue: number, saturation: number, lightness: number];

/** A drawing centred on the origin. Two with the same key look the same, and share a texture. */
export interface Picture {
  key: string;
  width: number;
  height: number;
  /** The most pixels to a cell that it needs, if it is large and soft. */
  maxDetail?: number;
  /** It is slow to paint, and may be left out of a frame that has already taken long. */
  canWait?: boolean;
  paint(brush: Brush): void;
  /** Gives what `canvasOf` would, from another thread. */
  paintAway?(detail: number): Promise<ImageBitmap>;
}

/** The side of the square that an icon's paths are drawn in. */
const ICON_SIZE = 512;

export const TURN = Math.PI * 2;
export const ORIGIN: Point = { x: 0, y: 0 };
export const NUMBER_FONT = '700 100px "Alegreya Sans", sans-serif';

export const black = (alpha: number): string => `rgba(0,0,0,${alpha})`;
export const white = (alpha: number): string => `rgba(255,255,255,${alpha})`;

const NAMED: Record<string, string> = { black: '#000', white: '#fff' };
const read = (colour: string): Colord => colord(NAMED[colour] ?? colour);

// These two are worked out here, because an older browser's canvas refuses `rgb(from …)` and `color-mix()`.
export const fade = (colour: string, alpha: number): string => read(colour).alpha(alpha).toRgbString();
export function blend(colour: string, other: string, share: number): string {
  const [from, to] = [read(colour).toRgb(), read(other).toRgb()];
  const mixed = (channel: keyof typeof from): number => from[channel] + (to[channel] - from[channel]) * share;
  return colord({ r: mixed('r'), g: mixed('g'), b: mixed('b'), a: mixed('a') }).toRgbString();
}

export const tone = ([hue, saturation, lightness]: Hsl, lighter = 0, hueShift = 0): string =>
  `hsl(${hue + hueShift} ${saturation}% ${lightness + lighter}%)`;

export function newBrush(width: number, height: number): Brush {
  // A worker's canvas has all that painting uses of the page's.
  const canvas = supplies().canvas(width, height) as HTMLCanvasElement;
  // This keeps the pixels off the GPU, where a lost context would wipe them.
  const brush = canvas.getContext('2d', { willReadFrequently: true });
  if (!brush) throw new Error('No 2D canvas');
  brush.lineCap = 'round';
  brush.lineJoin = 'round';
  return brush;
}

/** The picture, painted at so many pixels to a cell. */
export function canvasOf(picture: Picture, detail: number): HTMLCanvasElement {
  // Even sides put the picture's centre between pixels, where it stays sharp.
  const halfWidth = Math.ceil((picture.width * detail) / 2);
  const halfHeight = Math.ceil((picture.height * detail) / 2);
  const brush = newBrush(halfWidth * 2, halfHeight * 2);
  brush.setTransform(detail, 0, 0, detail, halfWidth, halfHeight);
  picture.paint(brush);
  return brush.canvas;
}

/** Runs `paint` with the origin moved and turned, then puts every setting back. */
export function placed(brush: Brush, at: Point, angle: number, paint: () => void): void {
  brush.save();
  brush.translate(at.x, at.y);
  brush.rotate(angle);
  paint();
  brush.restore();
}

export const isolated = (brush: Brush, paint: () => void): void => placed(brush, ORIGIN, 0, paint);

/** Canvas shadows ignore the transform, so their sizes are converted from cells here. */
export function shadowed(brush: Brush, colour: string, blur: number, drop: number, paint: () => void): void {
  const { a, b } = brush.getTransform();
  const pixels = Math.hypot(a, b);
  isolated(brush, () => {
    brush.shadowColor = colour;
    brush.shadowBlur = blur * pixels;
    brush.shadowOffsetX = drop * pixels * 0.6;
    brush.shadowOffsetY = drop * pixels;
    paint();
  });
}

export function fill(brush: Brush, path: Path2D, paint: Paint): void {
  brush.fillStyle = paint;
  brush.fill(path);
}

export function stroke(brush: Brush, path: Path2D, paint: Paint, width: number): void {
  brush.strokeStyle = paint;
  brush.lineWidth = width;
  brush.stroke(path);
}

/** A filled shape with a dark edge, standing on the floor. */
export function solid(brush: Brush, path: Path2D, paint: Paint, drop = 0.03): void {
  shadowed(brush, black(0.7), drop * 2, drop, () => fill(brush, path, paint));
  stroke(brush, path, black(0.6), 0.014);
}

export function oval(x: number, y: number, radius: number, radiusY = radius): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radius, radiusY, 0, 0, TURN);
  return path;
}

export function slab(x: number, y: number, width: number, height: number, radius = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function polyline(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

export function polygon(points: readonly Point[]): Path2D {
  const path = polyline(points);
  path.closePath();
  return path;
}

export const segment = (x1: number, y1: number, x2: number, y2: number): Path2D =>
  polyline([
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ]);

export function around(centre: Point, angle: number, radius: number): Point {
  return { x: centre.x + Math.cos(angle) * radius, y: centre.y + Math.sin(angle) * radius };
}

export function lumpCorners(centre: Point, radius: number, random: Random, count = 7): Point[] {
  const start = random(0, TURN);
  return Array.from({ length: count }, (_, corner) =>
    around(centre, start + ((corner + random(-0.25, 0.25)) / count) * TURN, radius * random(0.78, 1.1)),
  );
}

/** A closed curve that passes near each point. */
export function rounded(points: readonly Point[], path = new Path2D()): Path2D {
  for (let step = 0; step <= points.length; step++) {
    const point = points[step % points.length] ?? ORIGIN;
    const next = points[(step + 1) % points.length] ?? ORIGIN;
    const [x, y] = [(point.x + next.x) / 2, (point.y + next.y) / 2];
    if (step === 0) path.moveTo(x, y);
    else path.quadraticCurveTo(point.x, point.y, x, y);
  }
  path.closePath();
  return path;
}

function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

export function linear(brush: Brush, from: Point, to: Point, colours: readonly string[]): CanvasGradient {
  return withStops(brush.createLinearGradient(from.x, from.y, to.x, to.y), colours);
}

/** Shading for something of this radius at the origin, lit from the top left. */
export function sheen(brush: Brush, radius: number, colours: readonly string[]): CanvasGradient {
  return linear(brush, { x: -radius * 0.5, y: -radius }, { x: radius * 0.5, y: radius }, colours);
}

export function radial(brush: Brush, at: Point, radius: number, colours: readonly string[]): CanvasGradient {
  return withStops(brush.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius), colours);
}

const GLOW_RADIUS = 48;
const glows = new Map<string, HTMLCanvasElement>();

/** Floors take thousands of glows, and stamping one is far quicker than building its gradient. */
function glowStamp(colour: string): HTMLCanvasElement {
  const known = glows.get(colour);
  if (known) return known;
  const brush = newBrush(GLOW_RADIUS * 2, GLOW_RADIUS * 2);
  const colours = [1, 0.72, 0.36, 0.11, 0].map((share) => fade(colour, share));
  const centre = { x: GLOW_RADIUS, y: GLOW_RADIUS };
  fill(brush, oval(centre.x, centre.y, GLOW_RADIUS), radial(brush, centre, GLOW_RADIUS, colours));
  glows.set(colour, brush.canvas);
  return brush.canvas;
}

export function glow(brush: Brush, at: Point, radius: number, colour: string, alpha: number): void {
  brush.globalAlpha = alpha;
  brush.drawImage(glowStamp(colour), at.x - radius, at.y - radius, radius * 2, radius * 2);
  brush.globalAlpha = 1;
}

export function iconShape(name: string, size: number, at: Point = ORIGIN): Path2D {
  const placement = new DOMMatrix().translate(at.x - size / 2, at.y - size / 2).scale(size / ICON_SIZE);
  const shape = new Path2D();
  for (const data of supplies().iconPaths(name)) shape.addPath(new Path2D(data), placement);
  return shape;
}

/** An icon with a dark rim, which reads on any floor. */
export function emblem(brush: Brush, name: string, size: number, paint: Paint, at: Point = ORIGIN): void {
  const shape = iconShape(name, size, at);
  shadowed(brush, black(0.7), 0.06, 0.025, () => stroke(brush, shape, '#120d0a', size * 0.09));
  fill(brush, shape, paint);
}

/** Centred figures or a word. Fonts are not drawn well at sizes under a pixel, hence the scaling. */
export function lettering(
  brush: Brush,
  text: string,
  at: Point,
  size: number,
  colour: string,
  rim = 0,
): void {
  placed(brush, at, 0, () => {
    brush.scale(size / 100, size / 100);
    brush.font = NUMBER_FONT;
    brush.textAlign = 'center';
    const { actualBoundingBoxAscent: ascent, actualBoundingBoxDescent: descent } = brush.measureText(text);
    const baseline = (ascent - descent) / 2;
    brush.strokeStyle = '#0c0808';
    brush.lineWidth = rim;
    if (rim > 0) brush.strokeText(text, 0, baseline);
    brush.fillStyle = colour;
    brush.fillText(text, 0, baseline);
  });
}
