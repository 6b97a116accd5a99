import { endsOf, isHorizontal } from '../../../shared/grid/edge.ts';
import { type Brush, glow, type Hsl } from '../art/brush.ts';
import { type Random, randomFor } from '../art/noise.ts';
import { paintRock } from '../art/rock.ts';
import type { Point } from '../geometry.ts';
import { paintBush } from './foliage.ts';
import type { Wall } from './patch.ts';
import { WILD_ART, type WildTheme } from './wilds.ts';

type Brink = Wall<WildTheme>;

/** From the farthest and darkest row to the one that borders the ground. */
const ROWS = [
  { depth: 1.3, radius: 0.56, light: 0.26 },
  { depth: 0.8, radius: 0.52, light: 0.52 },
  { depth: 0.26, radius: 0.38, light: 0.9 },
];

/** A point so far along an edge, and so far out from the floor beside it. */
function beside({ edge, floorBeside }: Brink, along: number, depth: number): Point {
  const { x1, y1 } = endsOf(edge);
  const out = floorBeside[0] ? depth : -depth;
  return isHorizontal(edge) ? { x: x1 + along, y: y1 + out } : { x: x1 + out, y: y1 + along };
}

function paintClump(
  brush: Brush,
  { theme }: Brink,
  at: Point,
  radius: number,
  light: number,
  random: Random,
): void {
  const { brink, leaves, rock } = WILD_ART[theme];
  const [hue, saturation, lightness] = brink === 'thicket' ? leaves : rock;
  const colour: Hsl = [hue, saturation, lightness * light];
  if (brink === 'thicket') paintBush(brush, at, radius, colour, random);
  else paintRock(brush, at, radius * 1.12, colour, random, light);
}

/** The thicket or the crags beyond the ground. They go under it, so that they never hide a space. */
export function paintBackwoods(brush: Brush, brinks: readonly Brink[]): void {
  const outer = brinks.filter(({ floorBeside }) => !floorBeside.every(Boolean));
  for (const { depth, radius, light } of ROWS.slice(0, -1)) {
    for (const brink of outer) {
      const random = randomFor(brink.edge, depth * 100);
      for (const along of [random(-0.25, 0.2), random(0.55, 1.1)]) {
        const at = beside(brink, along, depth + random(-0.12, 0.12));
        paintClump(brush, brink, at, radius * random(0.8, 1.1), light, random);
      }
    }
  }
}

/** Outdoors, a wall is a row of bushes or rocks: a broad one where the ground ends, and a thin one across it. */
export function paintBrinks(brush: Brush, brinks: readonly Brink[]): void {
  const { depth = 0, radius = 0, light = 1 } = ROWS.at(-1) ?? {};
  for (const brink of brinks) {
    for (const along of [0.25, 0.75]) glow(brush, beside(brink, along, 0), 0.7, 'black', 0.42);
  }
  for (const brink of brinks) {
    const random = randomFor(brink.edge, 15);
    const isHedge = brink.floorBeside.every(Boolean);
    for (const along of isHedge ? [0.1, 0.37, 0.63, 0.9] : [0.02, 0.5, 0.95]) {
      const at = beside(brink, along + random(-0.06, 0.06), (isHedge ? 0 : depth) + random(-0.04, 0.06));
      paintClump(brush, brink, at, (isHedge ? 0.2 : radius) * random(0.8, 1.12), light, random);
    }
  }
}
