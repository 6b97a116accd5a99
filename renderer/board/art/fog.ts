import { ZONE_SIDE } from '../../../shared/dungeon/model/scenario/vocabulary.ts';
import type { Cell } from '../../../shared/grid/cell.ts';
import type { Point } from '../geometry.ts';
import {
  around,
  type Brush,
  emblem,
  glow,
  lettering,
  ORIGIN,
  oval,
  type Picture,
  sheen,
  solid,
  stroke,
  TURN,
  white,
} from './brush.ts';
import { hash, randomFor } from './noise.ts';
import { IVORY } from './palette.ts';

const VARIANTS = 4;

function paintPuff(brush: Brush, at: Point, size: number, thickness: number): void {
  glow(brush, { x: at.x + size * 0.18, y: at.y + size * 0.28 }, size, '#1a1f33', thickness * 0.75);
  glow(brush, at, size, '#c3cde8', thickness);
}

export function mistPicture(cell: Cell): Picture {
  const variant = Math.floor(hash(cell, 9) * VARIANTS);
  return {
    key: `mist ${variant}`,
    width: 2.4,
    height: 2.4,
    paint(brush) {
      const random = randomFor(variant, 9);
      glow(brush, ORIGIN, 1.15, '#59648a', 0.7);
      for (let puff = 0; puff < 34; puff++)
        paintPuff(brush, around(ORIGIN, random(0, TURN), random(0.1, 0.68)), random(0.16, 0.4), 0.27);
    },
  };
}

/** The cloud that lies over a whole zone. */
export function fogBankPicture(corner: Cell): Picture {
  const variant = Math.floor(hash(corner, 9) * VARIANTS);
  const reach = ZONE_SIDE / 2 - 0.35;
  return {
    key: `fog bank ${variant}`,
    width: ZONE_SIDE + 2,
    height: ZONE_SIDE + 2,
    maxDetail: 40,
    paint(brush) {
      const random = randomFor(variant, 10);
      const anywhere = (): Point => ({ x: random(-reach, reach), y: random(-reach, reach) });
      for (let puff = 0; puff < 110; puff++) glow(brush, anywhere(), 1.2, '#39425e', 0.5);
      for (let puff = 0; puff < 190; puff++) paintPuff(brush, anywhere(), random(0.35, 0.95), 0.11);
    },
  };
}

export const FOG_TOKEN: Picture = {
  key: 'fog token',
  width: 0.8,
  height: 0.8,
  paint(brush) {
    glow(brush, ORIGIN, 0.4, '#161a2c', 0.7);
    stroke(brush, oval(0, 0, 0.23), white(0.6), 0.02);
    lettering(brush, '?', ORIGIN, 0.42, IVORY);
  },
};

export const ZONE_TOKEN: Picture = {
  key: 'zone token',
  width: 1.8,
  height: 1.8,
  paint(brush) {
    solid(brush, oval(0, 0, 0.62), sheen(brush, 0.6, ['#414b6b', '#161a2c']), 0.07);
    stroke(brush, oval(0, 0, 0.56), 'rgba(195,205,232,0.7)', 0.03);
    emblem(brush, 'compass', 0.84, '#d5dcef');
  },
};
