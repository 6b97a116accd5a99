import { TERRAIN, TERRAIN_KINDS, type Terrain } from '../../../shared/dungeon/model/terrain.ts';
import type { Cell } from '../../../shared/grid/cell.ts';
import {
  around,
  type Brush,
  black,
  fill,
  glow,
  isolated,
  placed,
  polygon,
  stroke,
  TURN,
  tone,
  white,
} from '../art/brush.ts';
import { randomFor } from '../art/noise.ts';
import { paintRock } from '../art/rock.ts';
import { cellCentre } from '../geometry.ts';
import { paintTree } from './foliage.ts';
import { paintIce, paintLava, paintMist, paintMud, paintWater, raggedOutlines } from './pools.ts';
import type { WildArt } from './wilds.ts';

/** Paints all the cells of one kind together, so that neighbours run into one shape. */
type TerrainPainter = (brush: Brush, cells: Cell[], wildArtAt: (cell: Cell) => WildArt) => void;

/** These stand above the ground, and are painted over the walls and the scenery. */
export const TALL_TERRAIN: readonly Terrain[] = TERRAIN_KINDS.filter(
  (kind) => TERRAIN[kind].blocksSight && !TERRAIN[kind].blocksMovement,
);

export const TERRAIN_PAINTERS: Record<Terrain, TerrainPainter> = {
  water: paintWater,
  mud: paintMud,
  lava: paintLava,
  ice: paintIce,
  mist: paintMist,

  corrupted(brush, cells) {
    for (const cell of cells) glow(brush, cellCentre(cell), 0.95, '#3a0f4a', 0.75);
    for (const cell of cells) {
      const random = randomFor(cell, 23);
      for (let count = 0; count < 4; count++) {
        const heading = random(0, TURN);
        const vein = new Path2D();
        for (const reach of [0.04, 0.18, 0.32, 0.48]) {
          const { x, y } = around(cellCentre(cell), heading + random(-0.45, 0.45), reach);
          vein.lineTo(x, y);
        }
        stroke(brush, vein, black(0.55), 0.06);
        stroke(brush, vein, 'rgba(206,110,255,0.8)', 0.022);
      }
    }
  },

  tree(brush, cells, wildArtAt) {
    for (const cell of cells) paintTree(brush, cellCentre(cell), wildArtAt(cell), randomFor(cell, 18));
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
