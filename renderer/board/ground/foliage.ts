import {
  around,
  type Brush,
  black,
  fill,
  glow,
  type Hsl,
  lumpCorners,
  oval,
  polygon,
  polyline,
  rounded,
  stroke,
  TURN,
  tone,
} from '../art/brush.ts';
import type { Random } from '../art/noise.ts';
import type { Point } from '../geometry.ts';
import type { WildArt } from './wilds.ts';

type TreePainter = (brush: Brush, at: Point, colour: Hsl, random: Random) => void;

/** Moved towards the light, which comes from the top left. */
const sunward = ({ x, y }: Point, by: number): Point => ({ x: x - by * 0.6, y: y - by });

/** A mass of leaves seen from above: layers of clumps, each smaller and lighter than the last. */
export function paintBush(brush: Brush, at: Point, radius: number, colour: Hsl, random: Random): void {
  const hue = random(-10, 10);
  const contrast = colour[2] / 25;
  fill(brush, rounded(lumpCorners(at, radius * 1.08, random, 11)), tone(colour, -13 * contrast, hue));
  for (const [layer, share] of [0.72, 0.52, 0.3].entries()) {
    const clumps = new Path2D();
    const centre = sunward(at, layer * radius * 0.13);
    for (const { x, y } of lumpCorners(centre, radius * share, random, 9 - layer * 2))
      clumps.addPath(oval(x, y, radius * random(0.2, 0.3)));
    clumps.addPath(oval(centre.x, centre.y, radius * share * 0.8));
    stroke(brush, clumps, black(0.22), radius * 0.09);
    fill(brush, clumps, tone(colour, (layer * 5 - 4) * contrast, hue - layer * 6));
  }
  const leaves = new Path2D();
  for (let leaf = 0; leaf < 12; leaf++) {
    const { x, y } = around(sunward(at, radius * 0.15), random(0, TURN), radius * random(0.1, 0.72));
    leaves.addPath(oval(x, y, radius * 0.06, radius * 0.04));
  }
  fill(brush, leaves, tone(colour, 13 * contrast, hue - 18));
}

const TREE_PAINTERS: Record<WildArt['tree'], TreePainter> = {
  broadleaf: (brush, at, [hue, saturation, lightness], random) =>
    paintBush(brush, at, 0.54, [hue, saturation + 4, lightness + 4], random),
  fir(brush, at, colour, random) {
    for (const [layer, radius] of [0.6, 0.46, 0.32, 0.17].entries()) {
      const start = random(0, TURN);
      const points = 22 - layer * 4;
      const boughs = Array.from({ length: points }, (_, point) =>
        around(
          sunward(at, layer * 0.02),
          start + (point / points) * TURN,
          radius * (point % 2 ? 0.66 : random(0.9, 1.05)),
        ),
      );
      stroke(brush, polygon(boughs), black(0.4), 0.045);
      fill(brush, polygon(boughs), tone(colour, layer * 7 - 6, layer * -4));
    }
  },
  dead(brush, at, colour, random) {
    const limbs = new Path2D();
    const twigs = new Path2D();
    for (let limb = 0; limb < 7; limb++) {
      const angle = (limb / 7) * TURN + random(-0.3, 0.3);
      const fork = around(at, angle, random(0.22, 0.3));
      limbs.addPath(polyline([at, fork]));
      for (const turn of [-0.6, 0.1, 0.7])
        twigs.addPath(polyline([fork, around(fork, angle + turn, random(0.14, 0.28))]));
    }
    stroke(brush, twigs, black(0.7), 0.055);
    stroke(brush, limbs, black(0.7), 0.11);
    stroke(brush, twigs, tone(colour, 30), 0.026);
    stroke(brush, limbs, tone(colour, 24), 0.07);
    fill(brush, oval(at.x, at.y, 0.1), tone(colour, 18));
  },
};

export function paintTree(brush: Brush, at: Point, art: WildArt, random: Random): void {
  glow(brush, sunward(at, -0.16), 0.85, 'black', 0.85);
  TREE_PAINTERS[art.tree](brush, at, art.leaves, random);
}
