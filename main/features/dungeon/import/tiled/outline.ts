import type { Spot } from '../../../../../shared/dungeon/authoring/import/lines.ts';
import type { TiledObject } from './object-schema.ts';

const ELLIPSE_POINTS = 32;

function cornersOf({ polygon, polyline, ellipse, width, height }: TiledObject): Spot[] {
  const given = polygon ?? polyline;
  if (given) return given;
  if (width === 0 && height === 0) return [{ x: 0, y: 0 }];
  if (ellipse) {
    const angles = Array.from({ length: ELLIPSE_POINTS }, (_, step) => (step * 2 * Math.PI) / ELLIPSE_POINTS);
    return angles.map((angle) => ({
      x: (width * (1 + Math.cos(angle))) / 2,
      y: (height * (1 + Math.sin(angle))) / 2,
    }));
  }
  return [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
}

/** In pixels. `corner` leads from the object's position, about which it turns, to its top left corner. */
export function outlineOf(object: TiledObject, corner: Spot = { x: 0, y: 0 }): Spot[] {
  const angle = (object.rotation * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return cornersOf(object)
    .map(({ x, y }) => ({ x: x + corner.x, y: y + corner.y }))
    .map(({ x, y }) => ({ x: object.x + x * cos - y * sin, y: object.y + x * sin + y * cos }));
}
