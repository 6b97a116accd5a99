import type { DecorKind } from '../../../shared/dungeon/model/scenario/vocabulary.ts';
import { type Cell, distance, ORTHOGONALS, shift, xOf, yOf } from '../../../shared/grid/cell.ts';
import { edgeBetween } from '../../../shared/grid/edge.ts';
import { type Brush, blend, fill, glow, isolated, oval, slab, solid } from '../art/brush.ts';
import { FIRE } from '../art/palette.ts';
import { type Box, cellCentre, cellsIn, contains, grow, type Point } from '../geometry.ts';
import type { MapIndex } from '../map-index.ts';
import { THEME_ART } from './themes.ts';
import { isWild } from './wilds.ts';

interface Lamp {
  colour: string;
  radius: number;
  strength: number;
}

export interface Light extends Lamp {
  at: Point;
  isTorch: boolean;
  /** The cells that it reaches without crossing a wall. */
  cells: Cell[];
}

const MAX_LIGHT_RADIUS = 4;
const TORCH_SPACING = 7;

const DECOR_LAMPS: Partial<Record<DecorKind, Lamp>> = {
  brazier: { colour: FIRE, radius: 4, strength: 1 },
  campfire: { colour: FIRE, radius: 3, strength: 0.7 },
  candles: { colour: '#ffc070', radius: 2.4, strength: 0.75 },
  altar: { colour: '#ffc070', radius: 1.8, strength: 0.45 },
  mushrooms: { colour: '#52e8d0', radius: 1.6, strength: 0.5 },
  runes: { colour: '#6ab4ff', radius: 1.7, strength: 0.55 },
};

function cellsLit(index: MapIndex, source: Cell, radius: number): Cell[] {
  const lit = new Set([source]);
  for (const cell of lit) {
    for (const [dx, dy] of ORTHOGONALS) {
      const next = shift(cell, dx, dy);
      const edge = edgeBetween(cell, next);
      const isOpen = index.tiles.has(next) && !index.walls.has(edge) && !index.doors.has(edge);
      if (isOpen && distance(source, next) <= radius) lit.add(next);
    }
  }
  return [...lit];
}

/** Torches hang at even intervals along any wall, so they say nothing of what is behind it. */
function torchAt(index: MapIndex, cell: Cell): Point | null {
  if ((xOf(cell) + yOf(cell) * 3) % TORCH_SPACING !== 0) return null;
  const side = ORTHOGONALS.find(([dx, dy]) => index.walls.has(edgeBetween(cell, shift(cell, dx, dy))));
  const centre = cellCentre(cell);
  return side ? { x: centre.x + side[0] * 0.4, y: centre.y + side[1] * 0.4 } : null;
}

/** The lights whose glow may fall in the box. */
export function lightsOn(index: MapIndex, box: Box): Light[] {
  const lights: Light[] = [];
  for (const cell of cellsIn(grow(box, MAX_LIGHT_RADIUS + 1))) {
    const tile = index.tiles.get(cell);
    if (!tile) continue;
    const add = (lamp: Lamp, at: Point, isTorch: boolean): void => {
      if (!contains(grow(box, lamp.radius), at)) return;
      lights.push({ ...lamp, at, isTorch, cells: cellsLit(index, cell, Math.ceil(lamp.radius)) });
    };
    for (const { kind } of index.decor.get(cell) ?? []) {
      const lamp = DECOR_LAMPS[kind];
      if (lamp) add(lamp, cellCentre(cell), false);
    }
    if (isWild(tile.theme) || tile.picture) continue;
    const torch = torchAt(index, cell);
    if (torch) add({ colour: THEME_ART[tile.theme].torch, radius: 3, strength: 0.62 }, torch, true);
  }
  return lights;
}

export function paintLightPool(brush: Brush, light: Light): void {
  const lit = new Path2D();
  for (const cell of light.cells) lit.rect(xOf(cell) - 0.1, yOf(cell) - 0.1, 1.2, 1.2);
  isolated(brush, () => {
    brush.clip(lit);
    // Dodging brightens the stone and keeps its grain, where a plain wash would look like fog.
    brush.globalCompositeOperation = 'color-dodge';
    glow(brush, light.at, light.radius, light.colour, light.strength * 0.5);
    brush.globalCompositeOperation = 'screen';
    glow(brush, light.at, light.radius * 0.7, light.colour, light.strength * 0.1);
  });
}

export function paintFlame(brush: Brush, { x, y }: Point, size: number, colour: string): void {
  glow(brush, { x, y }, size * 3.6, colour, 0.75);
  const tongue = (radius: number): Path2D => {
    const path = new Path2D();
    path.moveTo(x + radius * 0.25, y - radius * 2.1);
    path.bezierCurveTo(x + radius * 0.4, y - radius, x + radius * 1.9, y + radius * 0.8, x, y + radius);
    path.bezierCurveTo(x - radius * 1.7, y + radius * 0.8, x - radius * 0.7, y - radius, x, y - radius * 1.6);
    return path;
  };
  fill(brush, tongue(size), colour);
  fill(brush, tongue(size * 0.7), blend(colour, '#fff6c8', 0.6));
  fill(brush, oval(x, y + size * 0.1, size * 0.35, size * 0.5), '#fffdf0');
}

export function paintTorch(brush: Brush, { at, colour }: Light): void {
  solid(brush, slab(at.x - 0.08, at.y - 0.06, 0.16, 0.16, 0.06), '#2a2420');
  paintFlame(brush, at, 0.075, colour);
}
