import type { ObjectView } from '../../../shared/dungeon/view/schema.ts';
import {
  type Brush,
  black,
  emblem,
  fill,
  glow,
  ORIGIN,
  type Picture,
  polygon,
  shadowed,
  sheen,
  slab,
  stroke,
  white,
} from './brush.ts';
import { GOLD_METAL, IVORY } from './palette.ts';

const STONE = ['#8d8a93', '#55535c', '#2e2d34'];
const PALE = ['#ffffff', IVORY, '#cdbf9f'];

/** A block of stone, so that it is never taken for a monster. */
export function paintPlinth(brush: Brush, icon: string): void {
  const block = slab(-0.44, -0.44, 0.88, 0.88, 0.07);
  shadowed(brush, black(0.9), 0.14, 0.07, () => fill(brush, block, sheen(brush, 0.5, STONE)));
  stroke(brush, block, '#0b0809', 0.03);
  fill(brush, slab(-0.36, -0.36, 0.72, 0.72, 0.04), black(0.45));
  stroke(brush, slab(-0.36, -0.36, 0.72, 0.72, 0.04), white(0.25), 0.018);
  emblem(brush, icon, 0.6, sheen(brush, 0.3, PALE));
}

const SHARDS: [x: number, y: number, size: number][] = [
  [-0.24, -0.2, 0.17],
  [0.22, -0.24, 0.12],
  [0.25, 0.2, 0.16],
  [-0.2, 0.27, 0.1],
];

function paintShards(brush: Brush, icon: string): void {
  emblem(brush, icon, 0.5, white(0.3));
  for (const [x, y, size] of SHARDS) {
    const shard = polygon([
      { x: x - size, y: y + size * 0.4 },
      { x: x - size * 0.2, y: y - size },
      { x: x + size, y: y - size * 0.1 },
      { x: x + size * 0.4, y: y + size * 0.8 },
    ]);
    fill(brush, shard, sheen(brush, 0.5, STONE));
    stroke(brush, shard, black(0.8), 0.015);
  }
}

/** An object that is no figure: one that lies, is carried, or is in pieces. */
export function objectPicture({ icon, state, portable, uses }: ObjectView): Picture {
  const isLive = portable || uses !== 0;
  return {
    key: `object ${icon} ${state === 'broken'} ${portable} ${isLive}`,
    width: 1.3,
    height: 1.3,
    paint(brush) {
      if (state === 'broken') {
        paintShards(brush, icon);
        return;
      }
      if (isLive) glow(brush, ORIGIN, 0.62, '#ffc640', 0.45);
      if (portable) emblem(brush, icon, 0.62, sheen(brush, 0.3, GOLD_METAL));
      else paintPlinth(brush, icon);
    },
  };
}
