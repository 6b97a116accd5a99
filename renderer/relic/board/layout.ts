import type { Space, Tier } from '../../../shared/relic/content/schema.ts';
import type { Box, Point } from '../../board/geometry.ts';

/** A closed track: a rectangle with round corners, given by its middle line. */
export interface Track extends Point {
  halfWidth: number;
  halfHeight: number;
  radius: number;
}

const ROUNDNESS = 0.7;
const ring = (half: number): Track => ({
  x: 0,
  y: 0,
  halfWidth: half,
  halfHeight: half,
  radius: half * ROUNDNESS,
});

export const TRACKS = {
  outer: ring(3.66),
  middle: ring(2.46),
  inner: ring(1.26),
  sol: { x: 6.05, y: 0.2, halfWidth: 1.08, halfHeight: 3.35, radius: 1.08 },
} satisfies Partial<Record<Tier, Track>>;

const SOL_PITCH = 1.25;
const PALACE_PITCH = 1.03;

/** The point that far round a square track, clockwise from its top left corner. `share` runs from 0 to 1. */
function pointOn({ halfWidth: half, radius }: Track, share: number): Point {
  const flat = half - radius;
  const halfArc = (radius * Math.PI) / 4;
  const side = Math.floor(share * 4);
  // Along one side, from its middle.
  const along = (share * 4 - side - 0.5) * 2 * (flat + halfArc);
  const bend = Math.max(0, Math.abs(along) - flat) / radius;
  const x = Math.sign(along) * (Math.min(Math.abs(along), flat) + radius * Math.sin(bend));
  const y = -flat - radius * Math.cos(bend);
  const turn = (side * Math.PI) / 2;
  return { x: x * Math.cos(turn) - y * Math.sin(turn), y: x * Math.sin(turn) + y * Math.cos(turn) };
}

/** Luna at the top and Titan at the foot, with Terra down the right and Mars up the left. */
function pointInSol(index: number, count: number): Point {
  const { x, y, halfWidth, halfHeight } = TRACKS.sol;
  const half = count / 2;
  const way = index < half ? 1 : -1;
  if (index % half === 0) return { x, y: y - way * halfHeight };
  return { x: x + way * halfWidth, y: y + way * ((index % half) - half / 2) * SOL_PITCH };
}

function middleOf(tier: Tier, index: number, count: number): Point {
  if (tier === 'centre') return { x: 0, y: 0 };
  if (tier === 'sol') return pointInSol(index, count);
  if (tier === 'palace')
    return { x: TRACKS.sol.x, y: TRACKS.sol.y + (index - (count - 1) / 2) * PALACE_PITCH };
  // The Inner path starts under the Guardian, one space on from its corner.
  return pointOn(TRACKS[tier], ((index + (tier === 'inner' ? 1 : 0)) % count) / count);
}

/** Puts the spaces on their tracks. The boxes in a save's own pack are those of a plain grid. */
export function laidOut(spaces: readonly Space[]): Space[] {
  return spaces.map((space) => {
    const fellows = spaces.filter(({ tier }) => tier === space.tier);
    const { x, y } = middleOf(space.tier, fellows.indexOf(space), fellows.length);
    const box: Box = { x: x - 0.5, y: y - 0.5, width: 1, height: 1 };
    return { ...space, box };
  });
}
