import { TERRAIN_KINDS, type Terrain } from '../../../shared/dungeon/model/terrain.ts';
import type { Cell } from '../../../shared/grid/cell.ts';
import { type Brush, black, fill, isolated, polyline, slab } from '../art/brush.ts';
import { themeColour } from '../art/palette.ts';
import { dashedBorder, hatch } from '../art/secret.ts';
import { cellCentre, contains, grow } from '../geometry.ts';
import { outlinesOf } from '../outline.ts';
import { paintBackdrop, shapeOf } from './backdrop.ts';
import { paintBackwoods, paintBrinks } from './brinks.ts';
import { paintDecor } from './decor.ts';
import { paintPaving, paintWear } from './floor.ts';
import { roughen } from './grain.ts';
import { paintLightPool, paintTorch } from './lights.ts';
import type { Patch } from './patch.ts';
import { paintStairs } from './stairs.ts';
import { TALL_TERRAIN, TERRAIN_PAINTERS } from './terrain.ts';
import { THEME_ART } from './themes.ts';
import { paintGrid, paintTrails, paintTurf, paintZoneBorders } from './turf.ts';
import { paintBedrock, paintWalls } from './walls.ts';
import { isWild, WILD_ART, type WildArt, wildArtOf } from './wilds.ts';

function paintFloor(brush: Brush, patch: Patch): void {
  const near = patch.floor.filter(
    ({ cell, isPictured }) => !isPictured && contains(grow(patch.box, 1), cellCentre(cell)),
  );
  const paved = near.flatMap(({ cell, theme }) => (isWild(theme) ? [] : [{ cell, art: THEME_ART[theme] }]));
  const turf = near.flatMap(({ cell, theme }) => (isWild(theme) ? [{ cell, art: WILD_ART[theme] }] : []));
  const shapeUnder = (laid: { cell: Cell }[]): Path2D => shapeOf(laid.map(({ cell }) => cell));
  paintTurf(brush, turf, shapeUnder(turf));
  for (const { cell, art } of paved) paintPaving(brush, cell, art);
  isolated(brush, () => {
    brush.clip(shapeUnder(paved));
    for (const { cell, art } of paved) paintWear(brush, cell, art);
  });
  for (const backdrop of patch.backdrops) paintBackdrop(brush, backdrop, backdrop.cells);
  const trail = patch.decor.filter(({ kind }) => kind === 'path');
  paintTrails(brush, new Map(trail.map(({ cell }) => [cell, wildArtAt(patch, cell).trail])));
  roughen(brush, shapeUnder(paved));
  roughen(brush, shapeUnder(turf), 0.55);
}

const wildArtAt = ({ floor }: Patch, cell: Cell): WildArt =>
  wildArtOf(floor.find((laid) => laid.cell === cell)?.theme);

function paintTerrain(brush: Brush, patch: Patch, kinds: readonly Terrain[]): void {
  for (const kind of kinds) {
    const cells = patch.terrain.filter((terrain) => terrain.kind === kind).map((terrain) => terrain.cell);
    if (cells.length > 0) TERRAIN_PAINTERS[kind](brush, cells, (cell) => wildArtAt(patch, cell));
  }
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
  paintBackwoods(brush, patch.brinks);
  paintFloor(brush, patch);
  paintTerrain(
    brush,
    patch,
    TERRAIN_KINDS.filter((kind) => !TALL_TERRAIN.includes(kind)),
  );
  const unpaved = patch.floor.filter(({ theme, isPictured }) => isPictured || isWild(theme));
  paintGrid(
    brush,
    unpaved.map(({ cell }) => cell),
  );
  paintZoneBorders(brush, patch.zoneBorders);
  paintBrinks(brush, patch.brinks);
  paintWalls(brush, patch.walls);
  for (const light of patch.lights) paintLightPool(brush, light);
  for (const stairs of patch.stairs) paintStairs(brush, stairs);
  for (const decor of patch.decor) paintDecor(brush, decor);
  for (const light of patch.lights) {
    if (light.isTorch) paintTorch(brush, light);
  }
  paintTerrain(brush, patch, TALL_TERRAIN);
  markHidden(brush, patch);
}
