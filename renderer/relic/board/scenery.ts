import type { Space } from '../../../shared/relic/content/schema.ts';
import {
  type Brush,
  fade,
  fill,
  glow,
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

function beam(brush: Brush, path: Path2D, colour: string, width: number): void {
  shadowed(brush, colour, 0.12, 0, () => stroke(brush, path, fade(colour, 0.85), width));
  stroke(brush, path, white(0.75), width / 3);
}

/** The gateways run outside the boards, over the top or under the foot. */
function gateway(from: Point, to: Point, bounds: Box): Path2D {
  const y = from.y < centreOf(bounds).y ? bounds.y - 0.07 : bounds.y + bounds.height + 0.07;
  return polyline([from, { x: from.x, y }, { x: to.x, y }, to]);
}

function lanes(spaces: readonly Space[]): Picture {
  const bounds = boundsOf(spaces);
  const middle = centreOf(bounds);
  return {
    key: `relic-lanes ${spaces.length}`,
    width: bounds.width + 0.6,
    height: bounds.height + 0.6,
    paint(brush) {
      brush.translate(-middle.x, -middle.y);
      for (const tier of ['outer', 'middle', 'sol'] as const) {
        const ring = spaces.filter((space) => space.tier === tier).map(({ box }) => centreOf(box));
        beam(brush, polygon(ring), TIER_COLOURS[tier], 0.09);
      }
      brush.setLineDash([0.06, 0.08]);
      for (const { box, exit, tier } of spaces) {
        const far = tier === 'sol' && exit?.kind === 'gateway' && spaces.find(({ id }) => id === exit.to);
        if (far) beam(brush, gateway(centreOf(box), centreOf(far.box), bounds), TIER_COLOURS.sol, 0.035);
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
    { picture: lanes(spaces), at },
  ];
}

/** Every one-way link between neighbouring spaces. */
export function arrows(spaces: readonly Space[]): Piece[] {
  return spaces.flatMap(({ box, next, crossing, exit }) => {
    const targets = [...next, crossing, exit?.kind === 'gateway' ? undefined : exit?.to];
    return spaces
      .filter(({ id }) => targets.includes(id))
      .map((target) => {
        const [from, to] = [centreOf(box), centreOf(target.box)];
        return {
          picture: arrow(TIER_COLOURS[target.tier]),
          at: between(from, to, 0.5),
          angle: heading(from, to),
        };
      });
  });
}
