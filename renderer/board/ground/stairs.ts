import {
  type Brush,
  black,
  emblem,
  fill,
  linear,
  oval,
  placed,
  slab,
  solid,
  stroke,
  tone,
  white,
} from '../art/brush.ts';
import { randomFor } from '../art/noise.ts';
import { cellCentre } from '../geometry.ts';
import type { Patch } from './patch.ts';
import { paintBlock } from './walls.ts';

/** Both ends of a staircase bear the same seal. */
export const SEALS = [
  { icon: 'moon', colour: '#9fd4ff' },
  { icon: 'sun', colour: '#ffd66b' },
  { icon: 'oak-leaf', colour: '#9be58c' },
  { icon: 'water-drop', colour: '#6fe6dc' },
  { icon: 'polar-star', colour: '#ffffff' },
  { icon: 'flame', colour: '#ff9468' },
];
const STEPS = 6;

export function paintStairs(brush: Brush, { cell, link }: Patch['stairs'][number]): void {
  const random = randomFor(cell, 7);
  placed(brush, cellCentre(cell), 0, () => {
    solid(brush, slab(-0.45, -0.45, 0.9, 0.9, 0.03), '#050506');
    for (let step = 0; step < STEPS; step++) {
      const half = 0.35 - step * 0.018;
      const top = 0.3 - step * 0.135;
      const lightness = 56 - step * 9;
      const shades = [tone([38, 10, lightness]), tone([38, 10, lightness * 0.55])];
      fill(
        brush,
        slab(-half, top, half * 2, 0.125),
        linear(brush, { x: 0, y: top }, { x: 0, y: top + 0.14 }, shades),
      );
      fill(brush, slab(-half, top, half * 2, 0.018), white(0.3 - step * 0.05));
    }
    for (const x of [-0.47, 0.33])
      paintBlock(brush, { x, y: -0.46, width: 0.14, height: 0.92 }, [38, 10, 46], random);
    paintBlock(brush, { x: -0.47, y: -0.48, width: 0.94, height: 0.13 }, [38, 10, 48], random);
    const seal = link === null ? undefined : SEALS[link % SEALS.length];
    if (!seal) return;
    fill(brush, oval(0, -0.24, 0.18), black(0.85));
    stroke(brush, oval(0, -0.24, 0.18), seal.colour, 0.025);
    emblem(brush, seal.icon, 0.25, seal.colour, { x: 0, y: -0.24 });
  });
}
