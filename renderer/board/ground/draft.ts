import type { Terrain } from '../../../shared/dungeon/model/terrain.ts';
import { type Cell, xOf, yOf } from '../../../shared/grid/cell.ts';
import { type Brush, type Picture, tone } from '../art/brush.ts';
import { themeColour } from '../art/palette.ts';
import { mapPiece } from '../art/regions.ts';
import { type Box, grow } from '../geometry.ts';
import type { Patch } from './patch.ts';
import { BLEED } from './patch-piece.ts';
import { paintStairs } from './stairs.ts';
import { THEME_ART } from './themes.ts';
import { boxOfWall } from './walls.ts';
import { isWild, WILD_ART } from './wilds.ts';

const DRAFT_DETAIL = 32;
const JOINT = 0.022;
/** The finished ground lies under the walls' shadows, so it is darker than its stone. */
const SHADOW = -6;

const TERRAIN_COLOURS: Record<Terrain, string> = {
  water: '#1f4d63',
  mud: '#3b2c1c',
  lava: '#d9531a',
  ice: '#8fb9cc',
  mist: '#8b909b',
  corrupted: '#4b2160',
  tree: '#233f1d',
  pit: '#020203',
  rubble: '#57524a',
};

function fillBox(brush: Brush, { x, y, width, height }: Box, colour: string): void {
  brush.fillStyle = colour;
  brush.fillRect(x, y, width, height);
}

const boxOfCell = (cell: Cell): Box => ({ x: xOf(cell), y: yOf(cell), width: 1, height: 1 });

/** All that a player must know of each cell, as text to compare. */
function looksOf({ floor, terrain, stairs }: Patch): Map<Cell, string> {
  const looks = new Map<Cell, string>();
  for (const thing of [...floor, ...terrain, ...stairs])
    looks.set(thing.cell, (looks.get(thing.cell) ?? '') + JSON.stringify(thing));
  return looks;
}

/** The cells that look different in two patches of the same square, or that only one of them has. */
export function changedCells(before: Patch | null, after: Patch): Set<Cell> {
  const [was, is] = [before ? looksOf(before) : new Map<Cell, string>(), looksOf(after)];
  return new Set([...was.keys(), ...is.keys()].filter((cell) => was.get(cell) !== is.get(cell)));
}

function paintDraft(brush: Brush, patch: Patch, under: Patch | null): void {
  const changed = changedCells(under, patch);
  const isChanged = ({ cell }: { cell: Cell }): boolean => changed.has(cell);
  for (const cell of changed) fillBox(brush, boxOfCell(cell), themeColour('void'));
  for (const { cell, theme } of patch.floor.filter(isChanged)) {
    const colour = isWild(theme) ? WILD_ART[theme].ground : THEME_ART[theme].stone;
    fillBox(brush, grow(boxOfCell(cell), -JOINT), tone(colour, SHADOW));
  }
  for (const { cell, kind } of patch.terrain.filter(isChanged))
    fillBox(brush, grow(boxOfCell(cell), -JOINT), TERRAIN_COLOURS[kind]);

  const wallsUnder = new Set(under?.walls.map((wall) => JSON.stringify(wall)));
  for (const wall of patch.walls) {
    if (!wallsUnder.has(JSON.stringify(wall)))
      fillBox(brush, boxOfWall(wall), tone(THEME_ART[wall.theme].wall, SHADOW));
  }
  for (const stairs of patch.stairs.filter(isChanged)) paintStairs(brush, stairs);
}

/** A patch's floor, walls, terrain and stairs in flat colours, wherever they differ from the patch that lies under it. */
export function draftOf(key: string, patch: Patch, under: Patch | null): Picture {
  const paint = (brush: Brush): void => paintDraft(brush, patch, under);
  return mapPiece(`draft ${key}`, grow(patch.box, BLEED), paint, DRAFT_DETAIL).picture;
}
