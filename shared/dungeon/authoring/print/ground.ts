import { type Cell, neighbours, xOf, yOf } from '../../../grid/cell.ts';
import type { DecorKind, Theme } from '../../model/scenario/vocabulary.ts';
import type { Terrain } from '../../model/terrain.ts';
import {
  COLOURS,
  DETAIL_PIXELS,
  drawIcon,
  fill,
  isInView,
  type Pen,
  scatter,
  stroke,
  traceCells,
  traceLine,
} from './pen.ts';
import type { Sheet } from './sheet.ts';

const TINTS: Record<Theme, string> = {
  stone: COLOURS.floor,
  crypt: '#e9ecf3',
  cave: '#f1e4d0',
  moss: '#e8f0d8',
  marble: '#fffefb',
  wood: '#f3e0c0',
  ember: '#f8ddd0',
  sewer: '#e4e9d5',
  frost: '#e4f2f8',
  meadow: '#dcebbd',
  forest: '#c6dcae',
  marsh: '#cfdabc',
  heath: '#e3d8c6',
  snow: '#f6fafd',
  ash: '#dcd8d3',
};

export const TERRAIN_LOOKS: Record<Terrain, { wash: string; icon: string; ink: string }> = {
  rubble: { wash: '#d9d0bf', icon: 'stone-pile', ink: '#5d5446' },
  water: { wash: '#a3cbe3', icon: 'waves', ink: '#6fa5c8' },
  pit: { wash: '#3b332c', icon: 'hole', ink: '#8d8273' },
  mud: { wash: '#cdb388', icon: 'bubbles', ink: '#a2865a' },
  lava: { wash: '#ee8a4a', icon: 'fire', ink: '#ffd98a' },
  ice: { wash: '#d0ecf5', icon: 'snowflake-1', ink: '#8fc3d6' },
  tree: { wash: '#b1cf98', icon: 'pine-tree', ink: '#3d6b3a' },
  corrupted: { wash: '#d9bfe3', icon: 'pentagram-rose', ink: '#7a4ea3' },
  mist: { wash: '#dfdde6', icon: 'fog', ink: '#a5a1b5' },
};

const DECOR_ICONS: Record<DecorKind, string> = {
  altar: 'star-altar',
  barrel: 'barrel',
  blood: 'blood',
  bones: 'crossed-bones',
  books: 'book-pile',
  brazier: 'fire-bowl',
  candles: 'candles',
  chains: 'crossed-chains',
  cobweb: 'spider-web',
  coffin: 'coffin',
  mushrooms: 'mushrooms',
  runes: 'rune-stone',
  campfire: 'campfire',
  cart: 'old-wagon',
  flowers: 'flowers',
  grave: 'tombstone',
  path: 'stone-path',
  reeds: 'reed',
  standingStone: 'menhir',
  stump: 'stump-regrowth',
  tent: 'camping-tent',
};

const CLUSTERS_A_SIDE = 3;
const HATCH_REACH = 0.55;

function distanceToFloor(x: number, y: number, floor: readonly Cell[]): number {
  const gap = (at: number, start: number): number => Math.max(start - at, 0, at - start - 1);
  return Math.min(...floor.map((cell) => Math.hypot(gap(x, xOf(cell)), gap(y, yOf(cell)))));
}

/** Rock, as pen-and-ink maps show it: tufts of three strokes all along the outside of the walls. */
function hatch(pen: Pen, cells: readonly Cell[], sheet: Sheet): void {
  for (const rock of new Set(cells.flatMap(neighbours).filter((cell) => !sheet.cells.has(cell)))) {
    const floor = neighbours(rock).filter((cell) => sheet.cells.has(cell));
    pen.context.beginPath();
    for (let cluster = 0; cluster < CLUSTERS_A_SIDE ** 2; cluster++) {
      const x =
        xOf(rock) + ((cluster % CLUSTERS_A_SIDE) + 0.3 + 0.4 * scatter(rock, cluster, 1)) / CLUSTERS_A_SIDE;
      const y =
        yOf(rock) +
        (Math.floor(cluster / CLUSTERS_A_SIDE) + 0.3 + 0.4 * scatter(rock, cluster, 2)) / CLUSTERS_A_SIDE;
      if (distanceToFloor(x, y, floor) > HATCH_REACH) continue;
      const angle = Math.PI * scatter(rock, cluster, 3);
      const [dx, dy] = [0.15 * Math.cos(angle), 0.15 * Math.sin(angle)];
      for (const side of [-0.65, 0, 0.65]) {
        traceLine(pen, x - dx - dy * side, y - dy + dx * side, x + dx - dy * side, y + dy + dx * side);
      }
    }
    stroke(pen, '#6b5b45', 0.028);
  }
}

function paintPicture(pen: Pen, cells: readonly Cell[], { scenario, layout }: Sheet): boolean {
  const { context, background, backgroundSize } = pen;
  if (!background || !scenario.background) return false;
  const { cellPixels, origin } = scenario.background;
  const corner = layout.cellOf([0, 0]);
  context.save();
  traceCells(pen, cells);
  context.clip();
  context.translate(xOf(corner), yOf(corner));
  context.scale(1 / cellPixels, 1 / cellPixels);
  context.drawImage(background, -origin[0], -origin[1], backgroundSize.width, backgroundSize.height);
  context.restore();
  return true;
}

function paintTerrain(pen: Pen, cells: readonly Cell[], { layout }: Sheet): void {
  for (const [terrain, { wash, icon, ink }] of Object.entries(TERRAIN_LOOKS)) {
    const covered = cells.filter((cell) => layout.terrain.get(cell) === terrain);
    traceCells(pen, covered);
    fill(pen, wash);
    if (pen.pixels < DETAIL_PIXELS) continue;
    for (const cell of covered) drawIcon(pen, icon, xOf(cell) + 0.5, yOf(cell) + 0.5, 0.74, ink);
  }
}

export function paintGround(pen: Pen, sheet: Sheet): void {
  const { scenario, layout } = sheet;
  const cells = [...sheet.cells].filter((cell) => isInView(pen, cell));
  const isDetailed = pen.pixels >= DETAIL_PIXELS;
  if (isDetailed && !scenario.outdoor) hatch(pen, cells, sheet);
  for (const [theme, tint] of Object.entries(TINTS)) {
    traceCells(
      pen,
      cells.filter((cell) => layout.tileAt(cell)?.spec.theme === theme),
    );
    fill(pen, tint);
  }
  const isPictured = paintPicture(pen, cells, sheet);
  pen.context.globalAlpha = isPictured ? 0.55 : 1;
  paintTerrain(pen, cells, sheet);
  pen.context.globalAlpha = 1;
  if (!isDetailed) return;

  pen.context.strokeStyle = 'rgba(70,52,30,0.13)';
  pen.context.lineWidth = Math.max(0.025, 1 / pen.pixels);
  for (const cell of cells) pen.context.strokeRect(xOf(cell), yOf(cell), 1, 1);
  for (const { kind, at } of scenario.decor) {
    const cell = layout.cellOf(at);
    if (sheet.cells.has(cell))
      drawIcon(pen, DECOR_ICONS[kind], xOf(cell) + 0.5, yOf(cell) + 0.5, 0.62, '#a89a82');
  }
}
