import { between, type Point } from '../geometry.ts';
import { type Brush, fill, type Hsl, lumpCorners, polygon, solid, tone } from './brush.ts';
import type { Random } from './noise.ts';

/** A faceted stone, lit from the top left. One that lies in the dark has less `light`. */
export function paintRock(
  brush: Brush,
  centre: Point,
  radius: number,
  colour: Hsl,
  random: Random,
  light = 1,
): void {
  const corners = lumpCorners(centre, radius, random, 6);
  const lighter = random(-4, 5) * light;
  const peak = { x: centre.x - radius * 0.2, y: centre.y - radius * 0.3 };
  solid(brush, polygon(corners), tone(colour, lighter), radius * 0.25);
  for (const [index, corner] of corners.entries()) {
    const next = corners[(index + 1) % corners.length] ?? corner;
    const middle = between(corner, next, 0.5);
    const facing = ((centre.x - middle.x) * 0.6 + centre.y - middle.y) / radius;
    fill(brush, polygon([corner, next, peak]), tone(colour, lighter + (facing * 15 - 4) * light));
  }
  fill(
    brush,
    polygon(corners.map((corner) => between(corner, peak, 0.45))),
    tone(colour, lighter + 7 * light),
  );
}
