import type { DecorKind } from '../../../shared/dungeon/model/scenario/vocabulary.ts';
import {
  around,
  type Brush,
  black,
  fill,
  iconShape,
  lumpCorners,
  ORIGIN,
  oval,
  placed,
  polygon,
  polyline,
  radial,
  rounded,
  segment,
  shadowed,
  sheen,
  slab,
  solid,
  stroke,
  TURN,
  white,
} from '../art/brush.ts';
import { type Random, randomFor } from '../art/noise.ts';
import { FIRE, IRON } from '../art/palette.ts';
import { cellCentre, type Point } from '../geometry.ts';
import { COUNTRY_PAINTERS } from './country-decor.ts';
import { paintFlame } from './lights.ts';
import type { Patch } from './patch.ts';

export const DECOR_ICONS = { altar: 'holy-grail', coffin: 'broadsword' };

/** Paints about the origin. `corner` counts quarter turns to the most walled-in corner of the cell. */
type DecorPainter = (brush: Brush, random: Random, corner: number) => void;

const BONE = '#bfb59b';

/** Spots in a loose ring, from the farthest to the nearest. */
function scatter(count: number, radius: number, random: Random): Point[] {
  const start = random(0, TURN);
  return Array.from({ length: count }, (_, index) =>
    around(ORIGIN, start + (index / count) * TURN, radius * random(0.6, 1.1)),
  ).sort((a, b) => a.y - b.y);
}

function paintCandle(brush: Brush, { x, y }: Point, height: number): void {
  fill(brush, oval(x, y + 0.01, 0.065, 0.04), 'rgba(205,190,150,0.7)');
  solid(brush, slab(x - 0.032, y - height, 0.064, height, 0.015), '#dccda4', 0.015);
  paintFlame(brush, { x, y: y - height - 0.03 }, 0.032, '#ffb450');
}

function paintBone(brush: Brush, length: number): void {
  const bone = slab(-length, -0.016, length * 2, 0.032);
  for (const x of [-length, length]) {
    for (const y of [-0.018, 0.018]) bone.addPath(oval(x, y, 0.026));
  }
  shadowed(brush, black(0.8), 0.03, 0.015, () => fill(brush, bone, BONE));
}

/** Scenery is small, low and muted, with floor showing all round, so that nobody takes it for an obstacle. */
const DECOR_PAINTERS: Record<Exclude<DecorKind, 'path'>, DecorPainter> = {
  ...COUNTRY_PAINTERS,
  altar(brush) {
    solid(brush, slab(-0.36, -0.23, 0.72, 0.46, 0.03), sheen(brush, 0.3, ['#77736c', '#4a4743']), 0.02);
    stroke(brush, slab(-0.32, -0.19, 0.64, 0.38, 0.02), white(0.14), 0.015);
    fill(brush, slab(-0.13, -0.23, 0.26, 0.52), '#62202a');
    stroke(brush, slab(-0.105, -0.21, 0.21, 0.475), 'rgba(214,176,96,0.6)', 0.01);
    fill(brush, iconShape(DECOR_ICONS.altar, 0.2), '#c9a65a');
    for (const x of [-0.24, 0.24]) paintCandle(brush, { x, y: 0.05 }, 0.09);
  },
  barrel(brush, random, corner) {
    const cask = (at: Point, radius: number): void =>
      placed(brush, at, 0, () => {
        solid(brush, oval(0, 0, radius), sheen(brush, radius, ['#7d5a35', '#3e2a17']), 0.025);
        fill(brush, oval(0, 0, radius * 0.76), sheen(brush, radius, ['#4c351e', '#77552f']));
        stroke(brush, oval(0, 0, radius * 0.82), '#33353a', 0.026);
        brush.rotate(random(0, TURN));
        for (const share of [-0.4, 0, 0.4]) {
          stroke(
            brush,
            segment(share * radius, -radius * 0.66, share * radius, radius * 0.66),
            black(0.4),
            0.011,
          );
        }
      });
    const towardsCorner = (corner / 4 + 5 / 8) * TURN;
    cask(around(ORIGIN, towardsCorner, 0.2), 0.21);
    cask(around(ORIGIN, towardsCorner + 2, 0.24), 0.15);
  },
  blood(brush, random) {
    fill(brush, rounded(lumpCorners(ORIGIN, 0.28, random, 12)), 'rgba(84,8,10,0.62)');
    for (const at of scatter(4, 0.16, random))
      fill(brush, rounded(lumpCorners(at, 0.13, random)), 'rgba(62,4,8,0.5)');
    for (const { x, y } of scatter(13, 0.42, random))
      fill(brush, oval(x, y, random(0.01, 0.04)), 'rgba(84,8,10,0.7)');
  },
  bones(brush, random) {
    for (const at of scatter(5, 0.28, random))
      placed(brush, at, random(0, TURN), () => paintBone(brush, random(0.07, 0.14)));
    placed(brush, { x: random(-0.1, 0.1), y: 0 }, random(-0.7, 0.7), () => {
      const skull = oval(0, 0, 0.1, 0.092);
      skull.addPath(slab(-0.055, 0.04, 0.11, 0.09, 0.02));
      shadowed(brush, black(0.8), 0.05, 0.02, () =>
        fill(brush, skull, sheen(brush, 0.12, ['#dcd3ba', '#9a9078'])),
      );
      for (const x of [-0.04, 0.04]) fill(brush, oval(x, 0.02, 0.027), '#1d1813');
      for (const x of [-0.02, 0.02]) stroke(brush, segment(x, 0.09, x, 0.125), black(0.6), 0.01);
    });
  },
  books(brush, random) {
    const covers = ['#5e2a28', '#2c4456', '#44502c'];
    for (const [index, at] of scatter(3, 0.25, random).entries()) {
      placed(brush, at, random(0, TURN), () => {
        solid(brush, slab(-0.09, -0.12, 0.18, 0.24, 0.015), covers[index] ?? BONE, 0.015);
        stroke(brush, slab(-0.055, -0.085, 0.11, 0.17), 'rgba(214,176,96,0.5)', 0.01);
      });
    }
    brush.rotate(random(-0.6, 0.6));
    for (const left of [-0.16, 0]) {
      solid(brush, slab(left, -0.11, 0.16, 0.22, 0.02), '#c4b692', 0.012);
      for (const y of [-0.06, -0.02, 0.02, 0.06])
        stroke(brush, segment(left + 0.03, y, left + 0.13, y), black(0.4), 0.01);
    }
  },
  brazier(brush, random) {
    for (const leg of [1, 5, 9]) {
      const foot = around(ORIGIN, (leg / 12) * TURN, 0.3);
      stroke(brush, polyline([ORIGIN, foot]), '#1d1b1c', 0.06);
    }
    solid(brush, oval(0, 0, 0.23), sheen(brush, 0.23, IRON));
    fill(brush, oval(0, 0, 0.18), radial(brush, ORIGIN, 0.18, ['#ffd96a', '#e8571a', '#4a1208']));
    for (const at of scatter(8, 0.14, random))
      fill(brush, polygon(lumpCorners(at, 0.035, random)), '#3a120acc');
    for (const x of [-0.07, 0.07]) paintFlame(brush, { x, y: 0.01 }, 0.065, '#ff7a24');
    paintFlame(brush, { x: 0, y: -0.02 }, 0.11, FIRE);
  },
  candles(brush, random) {
    for (const { x, y } of scatter(5, 0.22, random))
      paintCandle(brush, { x, y: y + 0.08 }, random(0.07, 0.17));
  },
  chains(brush, random) {
    brush.rotate(random(0, TURN));
    for (let link = 0; link < 11; link++) {
      const at = { x: link * 0.062 - 0.36, y: Math.sin(link * 0.62) * 0.15 };
      placed(brush, at, Math.atan(Math.cos(link * 0.62) * 1.5), () => {
        const shape = oval(0, 0, 0.058, link % 2 === 0 ? 0.032 : 0.006);
        stroke(brush, shape, black(0.65), 0.04);
        stroke(brush, shape, '#85858a', 0.018);
      });
    }
    stroke(brush, oval(0.33, -0.1, 0.08), black(0.65), 0.055);
    stroke(brush, oval(0.33, -0.1, 0.08), '#7d6b5e', 0.03);
  },
  cobweb(brush, random, corner) {
    brush.rotate((corner * TURN) / 4);
    const anchor = { x: -0.43, y: -0.43 };
    const angles = [0, 0.38, 0.78, 1.18, TURN / 4];
    const web = new Path2D();
    for (const angle of angles) web.addPath(polyline([anchor, around(anchor, angle, random(0.72, 0.9))]));
    for (let radius = 0.16; radius < 0.75; radius += 0.13) {
      web.moveTo(anchor.x + radius, anchor.y);
      for (const angle of angles.slice(1)) {
        const sag = around(anchor, angle - 0.2, radius * 0.82);
        const end = around(anchor, angle, radius);
        web.quadraticCurveTo(sag.x, sag.y, end.x, end.y);
      }
    }
    stroke(brush, web, white(0.45), 0.011);
  },
  coffin(brush, random) {
    brush.rotate(random(-0.12, 0.12));
    const lid = new Path2D('M-.11 -.39H.11L.2 -.19L.12 .39H-.12L-.2 -.19Z');
    solid(brush, lid, sheen(brush, 0.4, ['#85837d', '#4b4946']), 0.02);
    brush.scale(0.8, 0.88);
    stroke(brush, lid, black(0.35), 0.018);
    fill(brush, iconShape(DECOR_ICONS.coffin, 0.26, { x: 0, y: -0.1 }), black(0.45));
  },
  mushrooms(brush, random) {
    for (const at of scatter(6, 0.27, random)) {
      const size = random(0.05, 0.11);
      placed(brush, at, random(-0.3, 0.3), () => {
        solid(brush, slab(-size * 0.25, 0, size * 0.5, size * 1.3, size * 0.2), '#a9b8a4', 0.012);
        solid(brush, oval(0, 0, size, size * 0.7), sheen(brush, size, ['#86e2cf', '#1f6a6c']), 0.012);
        for (const { x, y } of scatter(3, size * 0.5, random))
          fill(brush, oval(x, y * 0.7, size * 0.13), white(0.7));
      });
    }
  },
  runes(brush, random) {
    const figure = oval(0, 0, 0.41);
    figure.addPath(oval(0, 0, 0.26));
    figure.addPath(polygon([0, 1, 2].map((tip) => around(ORIGIN, (tip / 3 - 0.25) * TURN, 0.26))));
    for (let rune = 0; rune < 11; rune++) {
      const strokes = [0.3, 0.37, random(0.3, 0.37), random(0.3, 0.37)];
      figure.addPath(
        polyline(strokes.map((radius) => around(ORIGIN, (rune / 11) * TURN + random(-0.16, 0.16), radius))),
      );
    }
    shadowed(brush, '#4aa0ff', 0.1, 0, () => stroke(brush, figure, 'rgba(160,210,255,0.65)', 0.014));
  },
};

export function paintDecor(brush: Brush, { cell, kind, corner }: Patch['decor'][number]): void {
  // Paths are painted together, as trails.
  if (kind === 'path') return;
  placed(brush, cellCentre(cell), 0, () => DECOR_PAINTERS[kind](brush, randomFor(cell, 8), corner));
}
