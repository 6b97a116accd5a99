import { type Cell, xOf, yOf } from '../../../shared/grid/cell.ts';
import type { Terrain } from '../../../shared/scenario/vocabulary.ts';
import {
  around,
  type Brush,
  black,
  fill,
  glow,
  isolated,
  placed,
  polygon,
  rounded,
  stroke,
  TURN,
  tone,
  white,
} from '../art/brush.ts';
import { hash, randomFor } from '../art/noise.ts';
import { paintRock } from '../art/rock.ts';
import { between, cellCentre, type Point } from '../geometry.ts';
import { outlinesOf } from '../outline.ts';

/** Paints all the cells of one kind together, so that neighbours run into one shape. */
type TerrainPainter = (brush: Brush, cells: Cell[]) => void;

/** The borders of the cells, pulled in by an uneven amount. */
function raggedOutlines(cells: Cell[], shares: number[], raggedness: number): Point[][] {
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

function paintRipples(brush: Brush, cell: Cell): void {
  const random = randomFor(cell, 5);
  const anywhere = (): Point => ({ x: xOf(cell) + random(), y: yOf(cell) + random() });
  glow(brush, anywhere(), 0.6, '#3fa9b8', 0.22);
  glow(brush, anywhere(), 0.5, '#03121f', 0.35);
  for (let count = 0; count < 6; count++) {
    const { x, y } = anywhere();
    const length = random(0.08, 0.2);
    const ripple = new Path2D();
    ripple.moveTo(x - length, y);
    ripple.bezierCurveTo(x - length / 3, y - 0.06, x + length / 3, y + 0.06, x + length, y - 0.01);
    stroke(brush, ripple, `rgba(190,240,250,${random(0.08, 0.34)})`, random(0.01, 0.02));
  }
}

export const TERRAIN_PAINTERS: Record<Terrain, TerrainPainter> = {
  water(brush, cells) {
    const shore = new Path2D();
    for (const loop of raggedOutlines(cells, [0.15, 0.5, 0.85], 0.08)) rounded(loop, shore);
    stroke(brush, shore, 'rgba(6,14,18,0.3)', 0.2);
    stroke(brush, shore, 'rgba(8,12,14,0.7)', 0.08);
    fill(brush, shore, 'rgba(9,50,72,0.93)');
    isolated(brush, () => {
      brush.clip(shore);
      for (const width of [0.8, 0.62, 0.46, 0.32, 0.2]) stroke(brush, shore, 'rgba(64,160,168,0.11)', width);
      for (const cell of cells) paintRipples(brush, cell);
      placed(brush, { x: 0.04, y: 0.07 }, 0, () => stroke(brush, shore, black(0.22), 0.12));
      stroke(brush, shore, 'rgba(200,240,240,0.45)', 0.035);
    });
  },

  pit(brush, cells) {
    const rim = new Path2D();
    const loops = raggedOutlines(cells, [0.1, 0.3, 0.5, 0.7, 0.9], 0.06);
    for (const loop of loops) rim.addPath(polygon(loop));
    stroke(brush, rim, black(0.3), 0.14);
    stroke(brush, rim, white(0.24), 0.06);
    fill(brush, rim, '#020203');
    isolated(brush, () => {
      brush.clip(rim);
      // Courses of the shaft, darker and shifted as they go down, show the far wall.
      for (let depth = 5; depth >= 0; depth--) {
        placed(brush, { x: depth * 0.008, y: depth * 0.034 }, 0, () => {
          stroke(brush, rim, black(0.6), 0.11 + depth * 0.07);
          stroke(brush, rim, tone([28, 14, 25 - depth * 4.3]), 0.08 + depth * 0.07);
        });
      }
      stroke(brush, rim, black(0.6), 0.03);
    });
  },

  rubble(brush, cells) {
    for (const cell of cells) glow(brush, cellCentre(cell), 0.8, '#0c0a08', 0.9);
    for (const cell of cells) {
      const random = randomFor(cell, 6);
      const heap = (count: number, spread: number, radius: number, lightness: number): void => {
        const start = random(0, TURN);
        for (let rock = 0; rock < count; rock++) {
          const at = around(cellCentre(cell), start + (rock / count) * TURN, spread * random(0.8, 1.15));
          paintRock(brush, at, radius * random(0.75, 1.2), [34, 8, lightness], random);
        }
      };
      heap(11, 0.42, 0.07, 34);
      heap(6, 0.27, 0.19, 37);
      heap(1, 0.04, 0.27, 44);
    }
  },
};
