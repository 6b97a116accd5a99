import { mix } from '../geometry.ts';

/** Gives numbers from 0 to 1, or between two bounds. */
export type Random = (low?: number, high?: number) => number;

/** All variation comes from places on the map, so a picture never depends on what a view leaves out. */
export function hash(a: number, b: number, salt = 0): number {
  let bits =
    Math.imul(a, 0x27d4eb2d) ^ Math.imul(b + 0x3c6ef372, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export function randomFor(place: number, salt = 0): Random {
  let draws = 0;
  return (low = 0, high = 1) => mix(low, high, hash(place, draws++, salt));
}

export const smooth = (share: number): number => share * share * (3 - 2 * share);

/** Gentle hills from 0 to 1, about one unit wide, repeating after `period`. */
export function hills(x: number, y: number, salt = 0, period = 2 ** 20): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const at = (dx: number, dy: number): number => hash((left + dx) % period, (top + dy) % period, salt);
  const across = smooth(x - left);
  return mix(mix(at(0, 0), at(1, 0), across), mix(at(0, 1), at(1, 1), across), smooth(y - top));
}
