import { type Cell, cellAt, xOf, yOf } from '../../../shared/grid/cell.ts';
import { endsOf, isHorizontal } from '../../../shared/grid/edge.ts';
import {
  type Brush,
  black,
  fill,
  type Hsl,
  linear,
  lumpCorners,
  polygon,
  polyline,
  shadowed,
  slab,
  stroke,
  tone,
  white,
} from '../art/brush.ts';
import { type Random, randomFor } from '../art/noise.ts';
import { type Box, grow } from '../geometry.ts';
import { roughen } from './grain.ts';
import type { Wall } from './patch.ts';
import { THEME_ART } from './themes.ts';

/** A wall takes little of a floor cell, and gets its thickness from the rock behind. */
const INTO_FLOOR = 0.09;
const INTO_ROCK = 0.3;

export function boxOfWall({ edge, floorBeside }: Wall): Box {
  const { x1, y1 } = endsOf(edge);
  const [before = 0, after = 0] = floorBeside.map((isFloor) => (isFloor ? INTO_FLOOR : INTO_ROCK));
  return isHorizontal(edge)
    ? { x: x1, y: y1 - before, width: 1, height: before + after }
    : { x: x1 - before, y: y1, width: before + after, height: 1 };
}

interface Post {
  corner: Cell;
  box: Box;
  colour: Hsl;
}

/** A squared stone stands wherever a wall ends, turns or changes thickness. */
function postsOf(walls: readonly Wall[]): Post[] {
  const meeting = new Map<Cell, Wall[]>();
  for (const wall of walls) {
    const { x1, y1, x2, y2 } = endsOf(wall.edge);
    for (const corner of [cellAt(x1, y1), cellAt(x2, y2)]) {
      meeting.set(corner, [...(meeting.get(corner) ?? []), wall]);
    }
  }
  return [...meeting].flatMap(([corner, met]) => {
    const kinds = new Set(met.map((wall) => `${isHorizontal(wall.edge)} ${wall.floorBeside}`));
    if (met.length === 2 && kinds.size === 1) return [];
    const reach = (horizontal: boolean, side: number): number =>
      met.some((wall) => isHorizontal(wall.edge) === horizontal && !wall.floorBeside[side])
        ? INTO_ROCK
        : INTO_FLOOR;
    const [west, east, north, south] = [reach(false, 0), reach(false, 1), reach(true, 0), reach(true, 1)];
    const box = { x: xOf(corner) - west, y: yOf(corner) - north, width: west + east, height: north + south };
    return [{ corner, box: grow(box, 0.045), colour: THEME_ART[met[0]?.theme ?? 'stone'].wall }];
  });
}

export function paintBlock(brush: Brush, box: Box, colour: Hsl, random: Random): void {
  const { x, y, width, height } = grow(box, -0.012);
  const [right, bottom] = [x + width, y + height];
  const lighter = random(-5, 5);
  const shades = [tone(colour, lighter + 4), tone(colour, lighter - 6, random(-8, 8))];
  fill(brush, slab(x, y, width, height, 0.03), linear(brush, { x, y }, { x: right, y: bottom }, shades));
  const lowerLeft = { x: x + 0.014, y: bottom - 0.016 };
  const upperRight = { x: right - 0.016, y: y + 0.014 };
  stroke(brush, polyline([lowerLeft, { x: lowerLeft.x, y: upperRight.y }, upperRight]), white(0.22), 0.022);
  stroke(brush, polyline([lowerLeft, { x: upperRight.x, y: lowerLeft.y }, upperRight]), black(0.35), 0.028);
}

function paintCourses(brush: Brush, wall: Wall): void {
  const random = randomFor(wall.edge, 3);
  const box = boxOfWall(wall);
  const joints = random() < 0.6 ? [0, random(0.38, 0.62), 1] : [0, random(0.26, 0.38), random(0.62, 0.74), 1];
  for (const [index, end] of joints.slice(1).entries()) {
    const start = joints[index] ?? 0;
    const block = isHorizontal(wall.edge)
      ? { ...box, x: box.x + start, width: end - start }
      : { ...box, y: box.y + start, height: end - start };
    paintBlock(brush, block, THEME_ART[wall.theme].wall, random);
  }
}

/** Dim boulders behind the masonry, so that rooms look dug out and not afloat. */
export function paintBedrock(brush: Brush, walls: readonly Wall[]): void {
  for (const depth of [1.25, 0.85, 0.45]) {
    for (const { edge, floorBeside } of walls) {
      if (floorBeside.every(Boolean)) continue;
      const random = randomFor(edge, depth * 100);
      const { x1, y1 } = endsOf(edge);
      for (const along of [random(-0.2, 0.35), random(0.55, 1.2)]) {
        const out = (floorBeside[0] ? 1 : -1) * (depth + random(-0.14, 0.14));
        const centre = isHorizontal(edge) ? { x: x1 + along, y: y1 + out } : { x: x1 + out, y: y1 + along };
        const corners = lumpCorners(centre, random(0.24, 0.4), random, 6);
        fill(brush, polygon(corners), tone([225, 12, 14.5 - depth * 7], random(-1, 1)));
        stroke(brush, polygon(corners), 'rgba(8,9,12,0.6)', 0.03);
      }
    }
  }
}

export function paintWalls(brush: Brush, walls: readonly Wall[]): void {
  const posts = postsOf(walls);
  const mass = new Path2D();
  for (const { x, y, width, height } of [...walls.map(boxOfWall), ...posts.map((post) => post.box)]) {
    mass.rect(x, y, width, height);
  }
  shadowed(brush, black(0.95), 0.7, 0.04, () => fill(brush, mass, '#0e0c0b'));
  shadowed(brush, black(0.8), 0.14, 0.09, () => fill(brush, mass, '#0e0c0b'));
  for (const wall of walls) paintCourses(brush, wall);
  for (const { corner, box, colour } of posts) {
    const random = randomFor(corner, 4);
    fill(brush, slab(box.x - 0.01, box.y - 0.01, box.width + 0.03, box.height + 0.035, 0.03), black(0.75));
    paintBlock(brush, box, [colour[0], colour[1], colour[2] + 4], random);
    if (box.width > 0.4 && box.height > 0.4) paintBlock(brush, grow(box, -0.1), colour, random);
  }
  roughen(brush, mass);
}
