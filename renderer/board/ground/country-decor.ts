import {
  around,
  type Brush,
  black,
  fill,
  glow,
  linear,
  lumpCorners,
  ORIGIN,
  oval,
  placed,
  polygon,
  polyline,
  rounded,
  segment,
  sheen,
  slab,
  solid,
  stroke,
  TURN,
  white,
} from '../art/brush.ts';
import type { Random } from '../art/noise.ts';
import { FIRE } from '../art/palette.ts';
import { paintRock } from '../art/rock.ts';
import { paintFlame } from './lights.ts';
import { addTuft } from './turf.ts';

const PETALS = ['#f3eedc', '#f0cf52', '#d9788f', '#9fb0f0'];

/** The scenery of the open air. Each paints about the origin. */
export const COUNTRY_PAINTERS = {
  campfire(brush: Brush, random: Random): void {
    glow(brush, ORIGIN, 0.42, '#0c0806', 0.9);
    for (const at of lumpCorners(ORIGIN, 0.28, random, 10)) paintRock(brush, at, 0.065, [30, 8, 42], random);
    for (const angle of [0.4, 1.5, 2.6])
      placed(brush, ORIGIN, angle, () => solid(brush, slab(-0.19, -0.03, 0.38, 0.06, 0.02), '#4a2c16', 0.01));
    for (const x of [-0.06, 0.07]) paintFlame(brush, { x, y: 0.02 }, 0.06, '#ff7a24');
    paintFlame(brush, { x: 0, y: -0.02 }, 0.1, FIRE);
  },
  cart(brush: Brush, random: Random): void {
    brush.rotate(random(-0.5, 0.5));
    for (const y of [-0.1, 0.1]) solid(brush, slab(0.1, y - 0.015, 0.34, 0.03), '#6b4a28', 0.02);
    for (const y of [-0.25, 0.19]) solid(brush, slab(-0.26, y, 0.32, 0.06, 0.02), '#33281e', 0.02);
    solid(brush, slab(-0.38, -0.18, 0.54, 0.36, 0.02), sheen(brush, 0.3, ['#96703f', '#573a1e']));
    for (const y of [-0.09, 0, 0.09]) stroke(brush, segment(-0.35, y, 0.13, y), black(0.35), 0.012);
    stroke(brush, slab(-0.36, -0.16, 0.5, 0.32), '#3d2814', 0.03);
    solid(brush, oval(-0.2, -0.02, 0.1, 0.08), sheen(brush, 0.3, ['#d2bf92', '#8d7a52']), 0.015);
  },
  flowers(brush: Brush, random: Random): void {
    const colour = PETALS[Math.floor(random(0, PETALS.length))] ?? 'white';
    for (const at of [...lumpCorners(ORIGIN, 0.3, random, 6), ...lumpCorners(ORIGIN, 0.12, random, 3)]) {
      fill(brush, oval(at.x + 0.02, at.y + 0.035, 0.06, 0.04), 'rgba(24,52,18,0.7)');
      for (const { x, y } of lumpCorners(at, 0.036, random, 5)) fill(brush, oval(x, y, 0.022), colour);
      fill(brush, oval(at.x, at.y, 0.016), '#b8791c');
    }
  },
  grave(brush: Brush, random: Random): void {
    brush.rotate(random(-0.14, 0.14));
    solid(brush, slab(-0.16, -0.12, 0.32, 0.5, 0.13), sheen(brush, 0.3, ['#66513a', '#382a1c']), 0.015);
    const stone = new Path2D('M-.17 -.06V-.26A.17 .15 0 0 1 .17 -.26V-.06Z');
    solid(brush, stone, sheen(brush, 0.4, ['#a5a49c', '#5a5a57']), 0.035);
    for (const y of [-0.27, -0.21, -0.15]) stroke(brush, segment(-0.08, y, 0.08, y), black(0.45), 0.016);
  },
  reeds(brush: Brush, random: Random): void {
    for (const root of lumpCorners({ x: 0, y: 0.16 }, 0.22, random, 6)) {
      const blades = new Path2D();
      addTuft(blades, root, 0.3, random);
      stroke(brush, blades, black(0.4), 0.036);
      stroke(brush, blades, '#8f9c52', 0.018);
      const head = around(root, -TURN / 4 + random(-0.15, 0.15), 0.34);
      stroke(brush, polyline([root, head]), '#a6a860', 0.012);
      solid(brush, oval(head.x, head.y, 0.022, 0.055), '#6a4121', 0.008);
    }
  },
  standingStone(brush: Brush, random: Random): void {
    brush.rotate(random(-0.1, 0.1));
    const stone = new Path2D('M-.18 .3L-.2 -.1L-.1 -.36L.08 -.38L.18 -.14L.19 .3Q0 .37 -.18 .3Z');
    solid(brush, stone, sheen(brush, 0.36, ['#a9aaa4', '#73756f', '#40433f']), 0.06);
    fill(brush, new Path2D('M.08 -.38L.18 -.14L.19 .3L.09 .33Z'), black(0.25));
    glow(brush, { x: -0.06, y: 0.24 }, 0.14, '#4d6a2c', 0.8);
    stroke(brush, new Path2D('M-.04 -.22V.1M-.04 -.16L.04 -.09L-.04 -.02L.04 .08'), '#a9dcf0', 0.016);
  },
  stump(brush: Brush, random: Random): void {
    const roots = lumpCorners(ORIGIN, 0.32, random, 12).map((at, index) =>
      index % 2 ? at : { x: at.x * 0.55, y: at.y * 0.55 },
    );
    solid(brush, polygon(roots), '#47311c', 0.025);
    solid(
      brush,
      rounded(lumpCorners(ORIGIN, 0.2, random, 9)),
      sheen(brush, 0.2, ['#c4a06a', '#8a683c']),
      0.012,
    );
    for (const radius of [0.04, 0.085, 0.13]) stroke(brush, oval(0, 0, radius), black(0.28), 0.01);
  },
  tent(brush: Brush, random: Random): void {
    brush.rotate(random(-0.25, 0.25));
    for (const x of [-1, 1]) {
      for (const y of [-1, 1])
        stroke(brush, segment(x * 0.26, y * 0.28, x * 0.4, y * 0.38), white(0.45), 0.012);
    }
    const cloth = linear(brush, { x: -0.3, y: 0 }, { x: 0.3, y: 0 }, [
      '#a8966c',
      '#d3c298',
      '#7b6b4a',
      '#5d4f36',
    ]);
    solid(brush, new Path2D('M-.3 -.3L0 -.35L.3 -.3V.32L0 .2L-.3 .32Z'), cloth, 0.05);
    fill(brush, new Path2D('M-.16 .33L0 .2L.16 .33Z'), '#1a140d');
    stroke(brush, segment(0, -0.37, 0, 0.22), '#4a3820', 0.022);
  },
};
