import { type Cell, xOf, yOf } from '../../../shared/grid/cell.ts';
import {
  around,
  type Brush,
  black,
  fill,
  glow,
  type Hsl,
  linear,
  oval,
  placed,
  polygon,
  polyline,
  rounded,
  segment,
  slab,
  stroke,
  TURN,
  tone,
  white,
} from '../art/brush.ts';
import { hills, type Random, randomFor } from '../art/noise.ts';
import { paintRock } from '../art/rock.ts';
import { between, type Point } from '../geometry.ts';
import type { Paving, ThemeArt } from './themes.ts';

type Piece = readonly [left: number, top: number, right: number, bottom: number];
type Paver = (brush: Brush, colour: Hsl, random: Random, cell: Cell) => void;

/** Joints between cells are wider than those within one, so that the grid stays easy to count. */
const CELL_JOINT = 0.022;
const INNER_JOINT = 0.007;

function cornersOf(piece: Piece, chip: number, random: Random): Point[] {
  const [left = 0, top = 0, right = 1, bottom = 1] = piece.map((side, index) => {
    const joint = side === 0 || side === 1 ? CELL_JOINT : INNER_JOINT;
    return index < 2 ? side + joint : side - joint;
  });
  const cut = (): number => 0.008 + chip * random() ** 2;
  return [
    { x: left, y: top + cut() },
    { x: left + cut(), y: top },
    { x: right - cut(), y: top },
    { x: right, y: top + cut() },
    { x: right, y: bottom - cut() },
    { x: right - cut(), y: bottom },
    { x: left + cut(), y: bottom },
    { x: left, y: bottom - cut() },
  ];
}

function paintStone(brush: Brush, piece: Piece, colour: Hsl, chip: number, random: Random): void {
  const corners = cornersOf(piece, chip, random);
  const lighter = random(-3.2, 3.2);
  const hue = random(-7, 7);
  const shades = [tone(colour, lighter + 2, hue), tone(colour, lighter - 2.5, hue)];
  fill(
    brush,
    polygon(corners),
    linear(brush, { x: random(), y: piece[1] }, { x: random(), y: piece[3] }, shades),
  );
  const bevel = corners.map((corner) =>
    between(corner, { x: (piece[0] + piece[2]) / 2, y: (piece[1] + piece[3]) / 2 }, 0.025),
  );
  stroke(brush, polyline([...bevel.slice(7), ...bevel.slice(0, 3)]), white(0.13), 0.02);
  stroke(brush, polyline(bevel.slice(3, 7)), black(0.22), 0.024);
}

function slabPieces(random: Random): Piece[] {
  const [across, down] = [random(0.38, 0.62), random(0.38, 0.62)];
  const layout = random();
  if (layout < 0.5) return [[0, 0, 1, 1]];
  const upper: Piece = [0, 0, 1, down];
  const left: Piece = [0, 0, across, 1];
  const lowerRight: Piece = [across, down, 1, 1];
  if (layout < 0.62) return [upper, [0, down, 1, 1]];
  if (layout < 0.74) return [left, [across, 0, 1, 1]];
  if (layout < 0.87) return [upper, [0, down, across, 1], lowerRight];
  return [left, [across, 0, 1, down], lowerRight];
}

function wander(from: Point, heading: number, steps: number, stride: number, random: Random): Point[] {
  const points = [from];
  for (let step = 0; step < steps; step++) {
    const next = around(points[step] ?? from, heading + random(-0.8, 0.8), stride * random(0.6, 1.3));
    if (Math.min(next.x, next.y) < 0.02 || Math.max(next.x, next.y) > 0.98) break;
    points.push(next);
  }
  return points;
}

const PAVERS: Record<Paving, Paver> = {
  slabs(brush, colour, random) {
    for (const piece of slabPieces(random)) paintStone(brush, piece, colour, 0.09, random);
  },
  bricks(brush, colour, random) {
    for (let row = 0; row < 3; row++) {
      const joints = row === 1 ? [0, 0.27, 0.73, 1] : [0, 0.5, 1];
      for (const [index, right] of joints.slice(1).entries()) {
        paintStone(brush, [joints[index] ?? 0, row / 3, right, (row + 1) / 3], colour, 0.05, random);
      }
    }
  },
  cobbles(brush, colour, random) {
    fill(brush, slab(0.02, 0.02, 0.96, 0.96, 0.1), tone(colour, -10));
    for (const piece of slabPieces(random)) {
      const outline = rounded(cornersOf(piece, 0.22, random));
      const lighter = random(-3, 3);
      const shades = [tone(colour, lighter + 3), tone(colour, lighter - 3)];
      fill(brush, outline, linear(brush, { x: 0.3, y: piece[1] }, { x: 0.7, y: piece[3] }, shades));
      stroke(brush, outline, black(0.2), 0.02);
    }
  },
  planks(brush, colour, random) {
    for (let row = 0; row < 4; row++) {
      const top = row / 4;
      paintStone(brush, [0, top, 1, top + 0.25], colour, 0.01, random);
      for (let vein = 0; vein < 4; vein++) {
        const y = top + random(0.05, 0.2);
        stroke(
          brush,
          segment(random(0.04, 0.4), y, random(0.6, 0.96), y + random(-0.02, 0.02)),
          black(0.16),
          0.01,
        );
      }
      for (const x of [0.08, 0.92]) fill(brush, oval(x, top + 0.125, 0.014), black(0.55));
      if (random() < 0.12)
        stroke(brush, oval(random(0.25, 0.75), top + 0.125, 0.06, 0.03), black(0.3), 0.018);
    }
  },
  chequer(brush, colour, random, cell) {
    const isDark = (xOf(cell) + yOf(cell)) % 2 !== 0;
    paintStone(brush, [0, 0, 1, 1], isDark ? [215, 9, colour[2] - 10] : colour, 0.02, random);
    for (let vein = 0; vein < 4; vein++) {
      const points = wander({ x: random(0.05, 0.6), y: random(0.05, 0.5) }, 0.9, 8, 0.12, random);
      stroke(brush, polyline(points), isDark ? white(0.12) : black(0.13), random(0.006, 0.022));
    }
    stroke(brush, slab(0.11, 0.11, 0.78, 0.78), 'rgba(226,190,110,0.16)', 0.014);
  },
};

function paintCrack(brush: Brush, { colour, glowing }: ThemeArt['cracks'], random: Random): void {
  const heading = random(0, TURN);
  const trunk = wander(around({ x: 0.5, y: 0.5 }, heading, -0.46), heading, 7, 0.11, random);
  const fork = trunk[Math.floor(trunk.length / 2)] ?? { x: 0.5, y: 0.5 };
  const crack = polyline(trunk);
  crack.addPath(polyline(wander(fork, heading + 1, 3, 0.09, random)));
  if (glowing) {
    glow(brush, fork, 0.5, '#ff4a14', 0.28);
    stroke(brush, crack, 'rgba(200,40,8,0.45)', 0.055);
  } else {
    placed(brush, { x: 0.01, y: 0.014 }, 0, () => stroke(brush, crack, white(0.12), 0.016));
  }
  stroke(brush, crack, colour, 0.017);
}

export function paintPaving(brush: Brush, cell: Cell, art: ThemeArt): void {
  const random = randomFor(cell);
  const [x, y] = [xOf(cell), yOf(cell)];
  const [hue, saturation, lightness] = art.stone;
  const wear = (hills(x / 3, y / 3) - 0.5) * 7;
  placed(brush, { x, y }, 0, () => {
    fill(brush, slab(0, 0, 1, 1), art.joints);
    PAVERS[art.paving](brush, [hue, saturation, lightness + wear], random, cell);
    if (random() < art.cracks.chance) paintCrack(brush, art.cracks, random);
  });
}

/** Stains and grit cross the joints, so they go on once all the paving is down. */
export function paintWear(brush: Brush, cell: Cell, art: ThemeArt): void {
  const random = randomFor(cell, 1);
  const anywhere = (): Point => ({ x: xOf(cell) + random(), y: yOf(cell) + random() });
  for (let attempt = 0; attempt < 5; attempt++) {
    const at = anywhere();
    if (hills(at.x / 1.7, at.y / 1.7, 2) > art.stain.amount) continue;
    glow(brush, at, random(0.2, 0.42), tone(art.stain.colour), 0.42);
    const flecks = new Path2D();
    for (let fleck = 0; fleck < 7; fleck++) {
      const { x, y } = around(at, random(0, TURN), random(0, 0.2));
      const size = random(0.012, 0.045);
      flecks.rect(x, y, size, size * random(0.6, 1.2));
    }
    brush.globalAlpha = 0.4;
    fill(brush, flecks, tone(art.stain.colour, random(-6, 10)));
    brush.globalAlpha = 1;
  }
  if (random() < art.cracks.chance) paintRock(brush, anywhere(), random(0.025, 0.05), art.stone, random);
}
