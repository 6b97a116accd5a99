import type { DoorKind } from '../../../shared/dungeon/model/scenario/vocabulary.ts';
import { paintBlock } from '../ground/walls.ts';
import {
  type Brush,
  black,
  blend,
  emblem,
  fill,
  glow,
  linear,
  ORIGIN,
  oval,
  type Picture,
  segment,
  sheen,
  slab,
  solid,
  stroke,
  white,
} from './brush.ts';
import { randomFor } from './noise.ts';
import { GOLD_METAL, IRON } from './palette.ts';

/** Each paints one of a door's two leaves, lying along x with its hinge on the left. */
const LEAF_PAINTERS: Record<DoorKind, (brush: Brush, half: number) => void> = {
  door(brush, half) {
    const wood = linear(brush, { x: 0, y: -0.14 }, { x: 0, y: 0.14 }, ['#c98b48', '#94592a', '#5a3316']);
    solid(brush, slab(-half, -0.14, half * 2, 0.28, 0.025), wood, 0.045);
    for (const y of [-0.047, 0.047]) stroke(brush, segment(-half, y, half, y), black(0.38), 0.012);
    for (const x of [-half * 0.6, half * 0.3]) {
      solid(brush, slab(x - 0.035, -0.15, 0.07, 0.3, 0.01), sheen(brush, 0.4, IRON), 0.006);
      for (const y of [-0.09, 0.09]) fill(brush, oval(x, y, 0.013), white(0.55));
    }
    for (const y of [-0.16, 0.16]) stroke(brush, oval(half - 0.09, y, 0.04), GOLD_METAL[1] ?? 'gold', 0.02);
  },
  secret(brush, half) {
    const random = randomFor(1);
    solid(brush, slab(-half, -0.12, half * 2, 0.24, 0.02), '#14110f', 0.045);
    for (const x of [-half, 0])
      paintBlock(brush, { x, y: -0.12, width: half, height: 0.24 }, [200, 12, 48], random);
    stroke(brush, segment(-half + 0.08, 0, half - 0.06, 0), 'rgba(120,235,220,0.3)', 0.08);
    brush.setLineDash([0.08, 0.07]);
    stroke(brush, segment(-half + 0.08, 0, half - 0.06, 0), '#b4fff0', 0.025);
  },
  portcullis(brush, half) {
    for (const y of [-0.06, 0.025]) solid(brush, slab(-half, y, half * 2, 0.035), '#6a707a', 0.03);
    const bars = Math.round(half * 10);
    for (let bar = 0; bar < bars; bar++) {
      const x = -half + ((bar + 0.5) / bars) * half * 2;
      solid(
        brush,
        slab(x - 0.028, -0.13, 0.056, 0.26, 0.028),
        sheen(brush, 0.8, ['#e2e7ee', '#8a909a', '#30333a']),
        0.025,
      );
    }
  },
};

export function leafPicture(kind: DoorKind, length: number): Picture {
  return {
    key: `leaf ${kind} ${length}`,
    width: length + 0.4,
    height: 0.6,
    paint: (brush) => LEAF_PAINTERS[kind](brush, length / 2),
  };
}

export function sillPicture(length: number): Picture {
  return {
    key: `sill ${length}`,
    width: length + 0.2,
    height: 0.5,
    paint(brush) {
      solid(brush, slab(-length / 2, -0.13, length, 0.26), '#12100e', 0.01);
      paintBlock(brush, { x: -length / 2, y: -0.13, width: length, height: 0.26 }, [36, 9, 29], randomFor(2));
    },
  };
}

export const JAMB: Picture = {
  key: 'jamb',
  width: 0.6,
  height: 0.7,
  paint(brush) {
    solid(brush, slab(-0.13, -0.2, 0.26, 0.4, 0.03), '#12100e');
    paintBlock(brush, { x: -0.13, y: -0.2, width: 0.26, height: 0.4 }, [38, 12, 50], randomFor(5));
    solid(brush, oval(0, 0, 0.055), sheen(brush, 0.06, IRON), 0.008);
  },
};

export function lockPicture(colour: string): Picture {
  return {
    key: `lock ${colour}`,
    width: 1.2,
    height: 1.2,
    paint(brush) {
      glow(brush, ORIGIN, 0.58, colour, 0.7);
      solid(brush, oval(0, 0, 0.25), '#15131a');
      stroke(brush, oval(0, 0, 0.24), colour, 0.035);
      emblem(brush, 'padlock', 0.34, sheen(brush, 0.2, [blend(colour, 'white', 0.6), colour]));
    },
  };
}
