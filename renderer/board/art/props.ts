import type { Part } from '../map-index.ts';
import {
  around,
  type Brush,
  black,
  blend,
  emblem,
  fill,
  glow,
  ORIGIN,
  oval,
  type Picture,
  placed,
  segment,
  sheen,
  slab,
  solid,
  stroke,
} from './brush.ts';
import { randomFor } from './noise.ts';
import { GOLD_METAL } from './palette.ts';

type Treasure = Part<'treasure'>;

function paintCoin(brush: Brush, x: number, y: number): void {
  fill(brush, oval(x, y + 0.022, 0.088, 0.06), '#5c3a0c');
  placed(brush, { x, y }, 0, () => {
    fill(brush, oval(0, 0, 0.082, 0.054), sheen(brush, 0.07, ['#fff3b4', '#f0bf42', '#c48a22']));
    stroke(brush, oval(0, 0, 0.05, 0.03), 'rgba(120,76,14,0.5)', 0.01);
  });
}

function paintSparkle(brush: Brush, x: number, y: number): void {
  glow(brush, { x, y }, 0.1, '#fff6d0', 0.7);
  fill(brush, oval(x, y, 0.085, 0.009), 'white');
  fill(brush, oval(x, y, 0.009, 0.085), 'white');
}

function paintTrinket(brush: Brush, { icon, colour }: Treasure): void {
  const tint = colour ?? '#cfe0f4';
  glow(brush, ORIGIN, 0.58, tint, 0.6);
  emblem(brush, icon, 0.62, sheen(brush, 0.3, [blend(tint, 'white', 0.65), tint, blend(tint, 'black', 0.2)]));
  paintSparkle(brush, 0.22, -0.22);
}

const TREASURE_PAINTERS: Record<Treasure['kind'], (brush: Brush, treasure: Treasure) => void> = {
  gold(brush) {
    const random = randomFor(3);
    glow(brush, ORIGIN, 0.58, '#ffc640', 0.4);
    glow(brush, { x: 0.02, y: 0.12 }, 0.42, 'black', 0.7);
    for (let coin = 0; coin < 22; coin++) {
      const { x, y } = around(ORIGIN, coin * 2.4, 0.3 * (1 - coin / 24) * random(0.8, 1.1));
      paintCoin(brush, x, y * 0.7 + 0.12 - coin * 0.005);
    }
    for (let coin = 0; coin < 6; coin++) paintCoin(brush, 0.12 + random(-0.01, 0.01), -coin * 0.04);
    for (let coin = 0; coin < 4; coin++) paintCoin(brush, -0.1 + random(-0.01, 0.01), -coin * 0.04);
    paintSparkle(brush, 0.19, -0.23);
  },
  chest(brush) {
    glow(brush, ORIGIN, 0.6, '#ffc640', 0.35);
    solid(brush, slab(-0.35, -0.04, 0.7, 0.33, 0.03), sheen(brush, 0.3, ['#7c4a22', '#3d2210']), 0.05);
    solid(
      brush,
      slab(-0.37, -0.29, 0.74, 0.33, 0.09),
      sheen(brush, 0.3, ['#c0803e', '#7a4720', '#4a2a12']),
      0.015,
    );
    for (const y of [-0.19, -0.09, 0.17]) stroke(brush, segment(-0.34, y, 0.34, y), black(0.38), 0.012);
    const brass = sheen(brush, 0.36, GOLD_METAL);
    solid(brush, slab(-0.37, 0, 0.74, 0.05), brass, 0.008);
    for (const x of [-0.24, 0.24]) {
      solid(brush, slab(x - 0.04, -0.3, 0.08, 0.6, 0.015), brass, 0.008);
      for (const y of [-0.22, -0.09, 0.12, 0.23]) fill(brush, oval(x, y, 0.012), black(0.55));
    }
    solid(brush, slab(-0.075, -0.05, 0.15, 0.19, 0.04), brass, 0.012);
    fill(brush, oval(0, 0.03, 0.024), '#1c1208');
    stroke(brush, segment(0, 0.03, 0, 0.09), '#1c1208', 0.02);
  },
  key: paintTrinket,
  item: paintTrinket,
};

export function treasurePicture(treasure: Treasure): Picture {
  const { kind, icon, colour } = treasure;
  return {
    key: `treasure ${kind} ${icon} ${colour}`,
    width: 1.2,
    height: 1.2,
    paint: (brush) => TREASURE_PAINTERS[kind](brush, treasure),
  };
}
