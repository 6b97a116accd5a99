import type { Family } from '../../../shared/dungeon/model/families.ts';
import { TURN } from './brush.ts';

/** How far a token's edge lies from its middle at each angle, where a circle's is 1. Angles run clockwise from the east. */
export type Contour = (angle: number) => number;

export const CIRCLE: Contour = () => 1;

export function polygonContour(sides: number, firstSideAt = 0): Contour {
  const span = TURN / sides;
  return (angle) => 1 / Math.cos(((angle - firstSideAt + TURN + span / 2) % span) - span / 2);
}

/** A diamond at 1, a circle at 2, and nearly a square at 6. */
function superellipse(power: number, size: number): Contour {
  return (angle) =>
    size / (Math.abs(Math.cos(angle)) ** power + Math.abs(Math.sin(angle)) ** power) ** (1 / power);
}

/** A circle with a point at each of these angles, given in turns. */
function pointed(places: readonly number[], halfWidth: number, height: number, base: number): Contour {
  return (angle) => {
    const away = Math.min(...places.map((place) => Math.abs(angle / TURN - place)));
    return base + height * Math.max(0, 1 - away / halfWidth);
  };
}

const EIGHT_LEGS = [1, 3, 5, 7, 9, 11, 13, 15].map((sixteenth) => sixteenth / 16);
const SQUARE = superellipse(7, 1);
const TRIANGLE = polygonContour(3, -TURN / 4);

/** The shapes differ as much as the colours, for those who cannot tell the colours apart. */
export const FAMILY_LOOKS: Record<Family, { colour: string; contour: Contour }> = {
  brute: { colour: '#e6cb55', contour: polygonContour(8) },
  undead: { colour: '#e6e6dc', contour: (angle) => (angle < TURN / 2 ? superellipse(14, 1)(angle) : 1) },
  vermin: { colour: '#a6d93f', contour: pointed(EIGHT_LEGS, 0.04, 0.3, 0.95) },
  caster: { colour: '#b78cf7', contour: superellipse(1.25, 1.26) },
  beast: { colour: '#f59340', contour: pointed([0.63, 0.87], 0.075, 0.46, 0.98) },
  giant: { colour: '#8fb0d6', contour: SQUARE },
  fiend: { colour: '#f07178', contour: (angle) => Math.min(TRIANGLE(angle) * 0.9, 1.26) },
  serpent: { colour: '#4fd6c0', contour: (angle) => 0.95 + 0.14 * Math.abs(Math.sin(angle * 5)) },
};
