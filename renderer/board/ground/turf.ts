import { type Cell, shift, xOf, yOf } from '../../../shared/grid/cell.ts';
import { type Edge, endsOf } from '../../../shared/grid/edge.ts';
import {
  around,
  type Brush,
  black,
  fill,
  glow,
  type Hsl,
  isolated,
  lumpCorners,
  oval,
  rounded,
  segment,
  slab,
  stroke,
  TURN,
  tone,
} from '../art/brush.ts';
import { hills, type Random, randomFor } from '../art/noise.ts';
import { paintRock } from '../art/rock.ts';
import { between, cellCentre, type Point } from '../geometry.ts';
import type { WildArt } from './wilds.ts';

export interface Turf {
  cell: Cell;
  art: WildArt;
}

export const anywhereIn = (cell: Cell, random: Random): Point => ({
  x: xOf(cell) + random(),
  y: yOf(cell) + random(),
});

function paintDrifts(brush: Brush, { cell, art }: Turf): void {
  const random = randomFor(cell, 11);
  for (let count = 0; count < 5; count++) {
    const at = anywhereIn(cell, random);
    const rise = hills(at.x / 2.6, at.y / 2.6, 3);
    glow(brush, at, random(0.35, 0.7), tone(art.ground, rise < 0.5 ? -6 : 5), Math.abs(rise - 0.5) * 1.1);
    const thickness = hills(at.x / 1.9, at.y / 1.9, 4) - 0.52;
    if (thickness > 0) glow(brush, at, random(0.3, 0.6), tone(art.drift), Math.min(0.7, thickness * 2.6));
  }
}

/** A few blades that fan out from one root. */
export function addTuft(path: Path2D, root: Point, height: number, random: Random): void {
  for (const lean of [-0.55, 0, 0.55]) {
    const tip = around(root, -TURN / 4 + lean + random(-0.2, 0.4), height * random(0.7, 1.2));
    path.moveTo(root.x + lean * 0.03, root.y);
    path.quadraticCurveTo(root.x + lean * 0.03, (root.y + tip.y) / 2, tip.x, tip.y);
  }
}

function paintGrowth(brush: Brush, { cell, art }: Turf): void {
  const random = randomFor(cell, 12);
  for (const lighter of [-15, -5, 2]) {
    const blades = new Path2D();
    const count = Math.round((art.tufts.count / 3) * random(0.4, 1.6));
    for (let tuft = 0; tuft < count; tuft++) addTuft(blades, anywhereIn(cell, random), 0.1, random);
    stroke(brush, blades, tone(art.tufts.colour, lighter, random(-8, 8)), 0.016);
  }
  const { count, colours } = art.specks;
  for (let speck = 0; speck < count; speck++) {
    const { x, y } = anywhereIn(cell, random);
    if (hills(x / 1.9, y / 1.9, 4) < 0.42) continue;
    fill(brush, oval(x, y, random(0.012, 0.026), 0.015), colours[speck % colours.length] ?? 'white');
  }
  if (random() < 0.14) paintRock(brush, anywhereIn(cell, random), random(0.035, 0.07), art.rock, random);
}

/** Open ground has no joints. Its drifts and grass run over the cells' sides, and from one zone into the next. */
export function paintTurf(brush: Brush, turf: readonly Turf[], shape: Path2D): void {
  isolated(brush, () => {
    brush.clip(shape);
    for (const { cell, art } of turf)
      fill(brush, slab(xOf(cell) - 0.02, yOf(cell) - 0.02, 1.04, 1.04), tone(art.ground));
    for (const { cell, art } of turf) glow(brush, cellCentre(cell), 1.25, tone(art.ground), 0.75);
    for (const each of turf) paintDrifts(brush, each);
    for (const each of turf) paintGrowth(brush, each);
  });
}

/** The lines that let one count spaces where no paving does. */
export function paintGrid(brush: Brush, cells: readonly Cell[]): void {
  const lines = new Path2D();
  for (const cell of cells) lines.rect(xOf(cell), yOf(cell), 1, 1);
  stroke(brush, lines, black(0.2), 0.022);
}

export function paintZoneBorders(brush: Brush, borders: readonly Edge[]): void {
  const lines = new Path2D();
  for (const { x1, y1, x2, y2 } of borders.map(endsOf)) lines.addPath(segment(x1, y1, x2, y2));
  isolated(brush, () => {
    stroke(brush, lines, black(0.25), 0.09);
    brush.setLineDash([0.16, 0.18, 0.16, 0]);
    stroke(brush, lines, 'rgba(246,239,220,0.62)', 0.04);
  });
}

/** From the middle of a cell to the trail's cells to its east and south. A diagonal is taken only where nothing else joins. */
function stretchesFrom(cell: Cell, trail: ReadonlySet<Cell>): Point[] {
  const has = (dx: number, dy: number): boolean => trail.has(shift(cell, dx, dy));
  const ends = [
    has(1, 0) && shift(cell, 1, 0),
    has(0, 1) && shift(cell, 0, 1),
    has(1, 1) && has(1, 0) === has(0, 1) && shift(cell, 1, 1),
    has(-1, 1) && !has(-1, 0) && !has(0, 1) && shift(cell, -1, 1),
  ].filter((end) => end !== false);
  const from = cellCentre(cell);
  return [
    from,
    ...ends.flatMap((end) => [0.25, 0.5, 0.75].map((share) => between(from, cellCentre(end), share))),
  ];
}

/** Cells of path that touch run into one beaten trail. */
export function paintTrails(brush: Brush, trail: ReadonlyMap<Cell, Hsl>): void {
  const cells = new Set(trail.keys());
  const stretches = [...trail].map(([cell, colour]) => ({
    cell,
    colour,
    points: stretchesFrom(cell, cells),
  }));
  for (const { colour, points } of stretches) {
    for (const at of points) glow(brush, at, 0.58, tone(colour, -9), 0.4);
  }
  for (const { cell, colour, points } of stretches) {
    const random = randomFor(cell, 13);
    for (const at of points) fill(brush, rounded(lumpCorners(at, 0.32, random, 9)), tone(colour, -2));
  }
  for (const { cell, colour, points } of stretches) {
    const random = randomFor(cell, 14);
    for (const at of points) {
      glow(brush, around(at, random(0, TURN), 0.08), 0.26, tone(colour, 7), random(0.15, 0.5));
      const { x, y } = around(at, random(0, TURN), random(0.1, 0.32));
      fill(brush, oval(x, y + 0.012, 0.03, 0.02), black(0.3));
      fill(brush, oval(x, y, random(0.015, 0.03), 0.018), tone(colour, 14));
    }
  }
}
