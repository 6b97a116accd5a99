import type { Space } from '../../../shared/relic/content/schema.ts';
import {
  type Brush,
  blend,
  fade,
  fill,
  glow,
  isolated,
  lettering,
  oval,
  type Picture,
  polygon,
  polyline,
  shadowed,
  slab,
  stroke,
  white,
} from '../../board/art/brush.ts';
import { randomFor } from '../../board/art/noise.ts';
import { type Box, between, centreOf, heading, type Point } from '../../board/geometry.ts';
import type { Piece } from '../../board/stage/piece.ts';
import { TIER_COLOURS } from '../look.ts';
import { TRACKS, type Track } from './layout.ts';

const SKY = { width: 20, height: 14 };
const NEBULAE = ['#1b4fa8', '#6a2aa8', '#0f7f95', '#a82a6b'];

const sky: Picture = {
  key: 'relic-sky',
  ...SKY,
  maxDetail: 80,
  paint(brush) {
    const random = randomFor(7);
    const anywhere = (share: number): Point => ({
      x: random(-0.5, 0.5) * SKY.width * share,
      y: random(-0.5, 0.5) * SKY.height * share,
    });
    fill(brush, slab(-SKY.width / 2, -SKY.height / 2, SKY.width, SKY.height), '#04070f');
    for (let cloud = 0; cloud < 36; cloud++) {
      glow(brush, anywhere(0.6), random(1, 2.8), NEBULAE[cloud % NEBULAE.length] ?? '', random(0.1, 0.3));
    }
    for (let star = 0; star < 1400; star++) {
      const { x, y } = anywhere(1);
      fill(brush, oval(x, y, random(0.004, 0.014)), white(random(0.3, 1)));
    }
  },
};

export const boundsOf = (spaces: readonly Space[]): Box => {
  const x = Math.min(...spaces.map(({ box }) => box.x));
  const y = Math.min(...spaces.map(({ box }) => box.y));
  const width = Math.max(...spaces.map(({ box }) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...spaces.map(({ box }) => box.y + box.height)) - y };
};

const BAND = 1.02;

const outlineOf = ({ x, y, halfWidth, halfHeight, radius }: Track): Path2D =>
  slab(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight, radius);

/** A wide road with a bright rim on each side. */
function band(brush: Brush, path: Path2D, colour: string, width = BAND): void {
  shadowed(brush, fade(colour, 0.6), 0.14, 0, () => stroke(brush, path, colour, width));
  stroke(brush, path, blend('#060a14', colour, 0.2), width - 0.05);
  stroke(brush, path, fade(colour, 0.13), width * 0.45);
}

/** A gateway arches over the empty sky between the two boards. */
function gateway(from: Point, to: Point): Path2D {
  const path = new Path2D();
  path.moveTo(from.x, from.y);
  path.quadraticCurveTo((from.x + to.x) / 2, from.y + Math.sign(from.y) * 1.3, to.x, to.y);
  return path;
}

function paintSol(brush: Brush, spaces: readonly Space[]): void {
  const { sol } = TRACKS;
  glow(brush, sol, 2.1, TIER_COLOURS.sol, 0.25);
  isolated(brush, () => {
    brush.setLineDash([0.08, 0.12]);
    for (const { box, exit, tier } of spaces) {
      const far = tier === 'sol' && exit?.kind === 'gateway' && spaces.find(({ id }) => id === exit.to);
      if (far) stroke(brush, gateway(centreOf(box), centreOf(far.box)), TIER_COLOURS.sol, 0.045);
    }
  });
  band(brush, outlineOf(sol), TIER_COLOURS.sol);
  const palace = spaces.filter(({ tier }) => tier === 'palace').map(({ box }) => centreOf(box));
  band(brush, polyline(palace), TIER_COLOURS.palace, BAND - 0.06);
  lettering(brush, 'S O L', { x: sol.x, y: sol.y - sol.halfHeight - 0.78 }, 0.34, TIER_COLOURS.sol);
}

/** Each way from one tier to another, but for the gateways. */
function crossingsIn(spaces: readonly Space[]): [from: Space, to: Space][] {
  return linksIn(spaces).filter(([from, to]) => from.tier !== to.tier);
}

function linksIn(spaces: readonly Space[]): [from: Space, to: Space][] {
  return spaces.flatMap((from) => {
    const { next, crossing, exit } = from;
    const targets = [...next, crossing, exit?.kind === 'gateway' ? undefined : exit?.to];
    return spaces.filter(({ id }) => targets.includes(id)).map((to): [Space, Space] => [from, to]);
  });
}

function roads(spaces: readonly Space[]): Picture {
  const bounds = boundsOf(spaces);
  const middle = centreOf(bounds);
  return {
    key: `relic-roads ${spaces.length}`,
    width: bounds.width + 0.8,
    height: bounds.height + 0.8,
    paint(brush) {
      brush.translate(-middle.x, -middle.y);
      if (spaces.some(({ tier }) => tier === 'sol')) paintSol(brush, spaces);
      for (const tier of ['outer', 'middle', 'inner'] as const)
        band(brush, outlineOf(TRACKS[tier]), TIER_COLOURS[tier]);
      for (const [from, to] of crossingsIn(spaces)) {
        const ends = [0.36, 0.64].map((share) => between(centreOf(from.box), centreOf(to.box), share));
        band(brush, polyline(ends), TIER_COLOURS[to.tier], 0.42);
      }
    },
  };
}

function arrow(colour: string): Picture {
  const points = [
    { x: -0.06, y: -0.1 },
    { x: 0.08, y: 0 },
    { x: -0.06, y: 0.1 },
    { x: -0.02, y: 0 },
  ];
  return {
    key: `relic-arrow ${colour}`,
    width: 0.4,
    height: 0.4,
    paint(brush) {
      stroke(brush, polygon(points), '#04070f', 0.05);
      shadowed(brush, colour, 0.08, 0, () => fill(brush, polygon(points), colour));
    },
  };
}

export function backdrop(spaces: readonly Space[]): Piece[] {
  const at = centreOf(boundsOf(spaces));
  return [
    { picture: sky, at },
    { picture: roads(spaces), at },
  ];
}

/** Every one-way link between neighbouring spaces. */
export function arrows(spaces: readonly Space[]): Piece[] {
  return linksIn(spaces).map(([source, target]) => {
    const [from, to] = [centreOf(source.box), centreOf(target.box)];
    return {
      picture: arrow(blend('#fff', TIER_COLOURS[target.tier], 0.5)),
      // Going straight down, it keeps clear of the name above it.
      at: between(from, to, to.y - from.y > 0.9 ? 0.56 : 0.5),
      angle: heading(from, to),
      scale: source.tier === target.tier ? 0.8 : 1.15,
    };
  });
}
