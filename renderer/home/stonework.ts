import { upTo } from '../ui/positioned.ts';

/** The title picture's geometry, with the gate's sill at the origin and y growing downwards. */
export const GATE = { radius: 170, spring: -290, ring: 62 };

export interface Stone {
  points: string;
  /** From 0, the darkest, to 1. */
  shade: number;
}

type Corner = [x: number, y: number];

/** The same scatter at every launch, from 0 to 1. */
export const scatter = (seed: number): number => Math.abs(Math.sin(seed * 127.1 + 3.7) * 43758.5453) % 1;

function hewn(corners: Corner[], seed: number): Stone {
  const chip = (salt: number): number => scatter(seed + salt) * 4 - 2;
  const points = corners.map(
    ([x, y], index) => `${(x + chip(index / 7)).toFixed(1)},${(y + chip(index / 3 + 0.5)).toFixed(1)}`,
  );
  return { points: points.join(' '), shade: scatter(seed) };
}

function block(left: number, top: number, right: number, bottom: number): Stone {
  return hewn(
    [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ],
    left + top * 13,
  );
}

export function wallStones(): Stone[] {
  const course = 54;
  return upTo(12).flatMap((row) => {
    const joint = (column: number): number =>
      -960 + column * 112 + (row % 2) * 56 + scatter(row * 31 + column) * 40;
    return upTo(13).map((column) =>
      block(joint(column), -course * (row + 1), joint(column + 1), -course * row),
    );
  });
}

/** The arch's wedges, with a taller keystone, and the two jambs under them. */
export function archStones(): Stone[] {
  const { radius, spring, ring } = GATE;
  const wedgeCount = 13;
  const onArch = (joint: number, distance: number): Corner => {
    const angle = (Math.PI * joint) / wedgeCount;
    return [Math.cos(angle) * distance, spring - Math.sin(angle) * distance];
  };
  const wedges = upTo(wedgeCount).map((index) => {
    const outer = radius + ring + (index === 6 ? 34 : (index % 2) * 14);
    return hewn(
      [onArch(index, radius), onArch(index, outer), onArch(index + 1, outer), onArch(index + 1, radius)],
      index,
    );
  });
  const height = spring / 5;
  const jambs = upTo(5).flatMap((row) =>
    [-1, 1].map((side) =>
      block(side * radius, height * (row + 1), side * (radius + ring + (row % 2 ? 0 : 20)), height * row),
    ),
  );
  return [...jambs, ...wedges];
}

/** Flagstones that widen towards the viewer. */
export function floorStones(): Stone[] {
  const depths = [0, 18, 42, 74, 116, 170];
  const onFloor = (across: number, depth: number): Corner => [across * (1 + depth / 170), depth];
  return depths.slice(1).flatMap((near, row) => {
    const far = depths[row] ?? 0;
    return upTo(16).map((column) => {
      const left = -960 + column * 92 + (row % 2) * 46;
      return hewn(
        [onFloor(left, far), onFloor(left + 92, far), onFloor(left + 92, near), onFloor(left, near)],
        row * 17 + column,
      );
    });
  });
}

export function gateOutline(): string {
  const { radius, spring } = GATE;
  return `M${-radius} 0V${spring}A${radius} ${radius} 0 0 1 ${radius} ${spring}V0Z`;
}
