import type { Cell } from '../../../shared/grid/cell.ts';
import {
  around,
  type Brush,
  black,
  fill,
  glow,
  isolated,
  lumpCorners,
  oval,
  placed,
  polygon,
  polyline,
  rounded,
  segment,
  stroke,
  TURN,
  tone,
  white,
} from '../art/brush.ts';
import { hash, hills, type Random, randomFor } from '../art/noise.ts';
import { between, cellCentre, type Point } from '../geometry.ts';
import { outlinesOf } from '../outline.ts';
import { anywhereIn } from './turf.ts';

/** The borders of the cells, pulled in by an uneven amount. */
export function raggedOutlines(cells: Cell[], shares: number[], raggedness: number): Point[][] {
  return outlinesOf(cells).map((loop) =>
    loop.flatMap((corner, index) => {
      const next = loop[(index + 1) % loop.length] ?? corner;
      return shares.map((share) => {
        const { x, y } = between(corner, next, share);
        const inset = 0.04 + raggedness * hash(Math.round(x * 20), Math.round(y * 20));
        return { x: x - (next.y - corner.y) * inset, y: y + (next.x - corner.x) * inset };
      });
    }),
  );
}

function shoreOf(cells: Cell[], raggedness = 0.08): Path2D {
  const shore = new Path2D();
  for (const loop of raggedOutlines(cells, [0.15, 0.5, 0.85], raggedness)) rounded(loop, shore);
  return shore;
}

/** Paints each cell in turn, inside the shore. */
function paintWithin(
  brush: Brush,
  shore: Path2D,
  cells: Cell[],
  paint: (cell: Cell, random: Random) => void,
): void {
  isolated(brush, () => {
    brush.clip(shore);
    for (const cell of cells) paint(cell, randomFor(cell, 5));
  });
}

function paintRipples(brush: Brush, cell: Cell, random: Random): void {
  glow(brush, anywhereIn(cell, random), 0.6, '#3fa9b8', 0.22);
  glow(brush, anywhereIn(cell, random), 0.5, '#03121f', 0.35);
  for (let count = 0; count < 6; count++) {
    const { x, y } = anywhereIn(cell, random);
    const length = random(0.08, 0.2);
    const ripple = new Path2D();
    ripple.moveTo(x - length, y);
    ripple.bezierCurveTo(x - length / 3, y - 0.06, x + length / 3, y + 0.06, x + length, y - 0.01);
    stroke(brush, ripple, `rgba(190,240,250,${random(0.08, 0.34)})`, random(0.01, 0.02));
  }
}

export function paintWater(brush: Brush, cells: Cell[]): void {
  const shore = shoreOf(cells);
  stroke(brush, shore, 'rgba(6,14,18,0.3)', 0.2);
  stroke(brush, shore, 'rgba(8,12,14,0.7)', 0.08);
  fill(brush, shore, 'rgba(9,50,72,0.93)');
  isolated(brush, () => {
    brush.clip(shore);
    for (const width of [0.8, 0.62, 0.46, 0.32, 0.2]) stroke(brush, shore, 'rgba(64,160,168,0.11)', width);
    for (const cell of cells) paintRipples(brush, cell, randomFor(cell, 5));
    placed(brush, { x: 0.04, y: 0.07 }, 0, () => stroke(brush, shore, black(0.22), 0.12));
    stroke(brush, shore, 'rgba(200,240,240,0.45)', 0.035);
  });
}

export function paintMud(brush: Brush, cells: Cell[]): void {
  const shore = shoreOf(cells, 0.12);
  stroke(brush, shore, 'rgba(52,36,20,0.4)', 0.2);
  fill(brush, shore, '#40301f');
  paintWithin(brush, shore, cells, (cell, random) => {
    glow(brush, anywhereIn(cell, random), 0.5, '#63492b', 0.6);
    for (let count = 0; count < 3; count++) {
      const at = anywhereIn(cell, random);
      const puddle = rounded(lumpCorners(at, random(0.09, 0.2), random));
      placed(brush, { x: 0.012, y: 0.02 }, 0, () => fill(brush, puddle, 'rgba(190,160,115,0.3)'));
      fill(brush, puddle, '#2a1f15');
      fill(brush, oval(at.x - 0.03, at.y - 0.03, 0.04, 0.012), white(0.2));
      const bubble = anywhereIn(cell, random);
      stroke(brush, oval(bubble.x, bubble.y, random(0.018, 0.04)), 'rgba(170,138,92,0.5)', 0.012);
    }
  });
  stroke(brush, shore, 'rgba(24,16,8,0.5)', 0.035);
}

export function paintLava(brush: Brush, cells: Cell[]): void {
  const shore = shoreOf(cells);
  for (const cell of cells) glow(brush, cellCentre(cell), 1.3, '#ff5a14', 0.3);
  stroke(brush, shore, '#1a0a06', 0.14);
  fill(brush, shore, '#dc4a0e');
  paintWithin(brush, shore, cells, (cell, random) => {
    glow(brush, anywhereIn(cell, random), 0.6, '#ffb62e', 0.8);
    glow(brush, anywhereIn(cell, random), 0.3, '#fff0a0', 0.7);
  });
  paintWithin(brush, shore, cells, (cell, random) => {
    // Plates of crust, with the melt showing in the seams between them.
    for (const at of [cellCentre(cell), ...lumpCorners(cellCentre(cell), 0.42, random, 5)]) {
      const crust = polygon(lumpCorners(at, random(0.15, 0.27), random, 6));
      if (hills(at.x / 1.3, at.y / 1.3, 6) > 0.74) continue;
      stroke(brush, crust, 'rgba(255,170,40,0.8)', 0.06);
      fill(brush, crust, tone([8, 52, 17], random(-4, 5)));
      stroke(brush, crust, 'rgba(190,44,8,0.8)', 0.025);
    }
  });
  stroke(brush, shore, 'rgba(110,18,4,0.75)', 0.06);
}

export function paintIce(brush: Brush, cells: Cell[]): void {
  const shore = shoreOf(cells, 0.05);
  stroke(brush, shore, 'rgba(225,242,255,0.25)', 0.16);
  fill(brush, shore, 'rgba(104,168,204,0.86)');
  paintWithin(brush, shore, cells, (cell, random) => {
    glow(brush, anywhereIn(cell, random), 0.55, '#2b6a9c', 0.45);
    glow(brush, anywhereIn(cell, random), 0.5, '#e8f8ff', 0.4);
    const heart = anywhereIn(cell, random);
    for (let crack = 0; crack < 4; crack++) {
      const angle = random(0, TURN);
      const bend = around(heart, angle, random(0.12, 0.26));
      stroke(brush, polyline([heart, bend, around(bend, angle + random(-0.7, 0.7), 0.2)]), white(0.5), 0.012);
    }
    const { x, y } = anywhereIn(cell, random);
    stroke(brush, segment(x - 0.16, y + 0.16, x + 0.16, y - 0.16), white(0.26), 0.06);
    stroke(brush, segment(x, y + 0.14, x + 0.18, y - 0.04), white(0.26), 0.02);
  });
  stroke(brush, shore, 'rgba(240,250,255,0.8)', 0.03);
}

export function paintMist(brush: Brush, cells: Cell[]): void {
  for (const cell of cells) glow(brush, cellCentre(cell), 0.95, '#c9d6d2', 0.5);
  for (const cell of cells) {
    const random = randomFor(cell, 16);
    for (let puff = 0; puff < 7; puff++)
      glow(brush, anywhereIn(cell, random), random(0.18, 0.36), '#eef4f0', 0.24);
    const { x, y } = around(cellCentre(cell), random(0, TURN), 0.15);
    const curl = new Path2D(`M${x - 0.3} ${y + 0.06}c.2 .06 .5 .06 .52 -.08c0 -.12 -.18 -.12 -.17 -.02`);
    stroke(brush, curl, white(0.35), 0.022);
  }
}
