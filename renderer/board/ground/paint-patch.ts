import { type Cell, xOf, yOf } from '../../../shared/grid/cell.ts';
import { TERRAIN_KINDS } from '../../../shared/scenario/vocabulary.ts';
import { type Brush, black, fill, isolated, polyline, slab } from '../art/brush.ts';
import { themeColour } from '../art/palette.ts';
import { dashedBorder, hatch } from '../art/secret.ts';
import { cellCentre, contains, grow } from '../geometry.ts';
import { outlinesOf } from '../outline.ts';
import { paintDecor } from './decor.ts';
import { paintPaving, paintWear } from './floor.ts';
import { roughen } from './grain.ts';
import { paintLightPool, paintTorch } from './lights.ts';
import type { Patch } from './patch.ts';
import { paintStairs } from './stairs.ts';
import { TERRAIN_PAINTERS } from './terrain.ts';
import { THEME_ART } from './themes.ts';
import { paintBedrock, paintWalls } from './walls.ts';

function shapeOf(cells: readonly Cell[]): Path2D {
  const shape = new Path2D();
  for (const cell of cells) shape.rect(xOf(cell), yOf(cell), 1, 1);
  return shape;
}

function paintFloor(brush: Brush, patch: Patch): void {
  const near = patch.floor.filter(({ cell }) => contains(grow(patch.box, 1), cellCentre(cell)));
  const shape = shapeOf(near.map(({ cell }) => cell));
  for (const { cell, theme } of near) paintPaving(brush, cell, THEME_ART[theme]);
  isolated(brush, () => {
    brush.clip(shape);
    for (const { cell, theme } of near) paintWear(brush, cell, THEME_ART[theme]);
  });
  roughen(brush, shape);
}

function markHidden(brush: Brush, patch: Patch): void {
  const things = [...patch.floor, ...patch.terrain, ...patch.decor];
  const cells = [...new Set(things.filter((thing) => thing.hidden).map((thing) => thing.cell))];
  if (cells.length === 0) return;
  const shape = shapeOf(cells);
  fill(brush, shape, black(0.25));
  hatch(brush, shape, grow(patch.box, 1), 0.15);
  // Side by side, so that the dashes meet across patches.
  const border = new Path2D();
  for (const loop of outlinesOf(cells)) {
    for (const [index, corner] of loop.entries()) {
      border.addPath(polyline([corner, loop[(index + 1) % loop.length] ?? corner]));
    }
  }
  dashedBorder(brush, border);
}

/** Paints everything that never moves. The result is opaque, so patches can overlap to hide their seams. */
export function paintPatch(brush: Brush, patch: Patch): void {
  const { x, y, width, height } = grow(patch.box, 1);
  fill(brush, slab(x, y, width, height), themeColour('void'));
  paintBedrock(brush, patch.walls);
  paintFloor(brush, patch);
  for (const kind of TERRAIN_KINDS) {
    const cells = patch.terrain.filter((terrain) => terrain.kind === kind).map((terrain) => terrain.cell);
    if (cells.length > 0) TERRAIN_PAINTERS[kind](brush, cells);
  }
  paintWalls(brush, patch.walls);
  for (const light of patch.lights) paintLightPool(brush, light);
  for (const stairs of patch.stairs) paintStairs(brush, stairs);
  for (const decor of patch.decor) paintDecor(brush, decor);
  for (const light of patch.lights) {
    if (light.isTorch) paintTorch(brush, light);
  }
  markHidden(brush, patch);
}
