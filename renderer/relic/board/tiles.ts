import { type Language, textIn } from '../../../shared/core/text.ts';
import type { Space } from '../../../shared/relic/content/schema.ts';
import type { Colour } from '../../../shared/relic/content/vocabulary.ts';
import {
  around,
  type Brush,
  black,
  blend,
  fade,
  fill,
  glow,
  iconShape,
  isolated,
  linear,
  NUMBER_FONT,
  ORIGIN,
  oval,
  type Picture,
  placed,
  polygon,
  radial,
  shadowed,
  stroke,
  TURN,
  white,
} from '../../board/art/brush.ts';
import { type Random, randomFor } from '../../board/art/noise.ts';
import type { Point } from '../../board/geometry.ts';
import { THREAT_COLOURS, TIER_COLOURS } from '../look.ts';

const NAME_SIZE = 0.19;

/** A panel with two corners cut. */
export function chamfered(width: number, height: number, cut: number): Path2D {
  const [x, y] = [width / 2, height / 2];
  const corners = [
    [-x, -y],
    [x - cut, -y],
    [x, cut - y],
    [x, y],
    [cut - x, y],
    [-x, y - cut],
  ];
  return polygon(corners.map(([left = 0, top = 0]) => ({ x: left, y: top })));
}

export function regular(sides: number, radius: number, at: Point = ORIGIN, start = -TURN / 4): Path2D {
  return polygon(
    Array.from({ length: sides }, (_, corner) => around(at, start + (corner / sides) * TURN, radius)),
  );
}

function planet(brush: Brush, hue: number, radius: number, random: Random): void {
  const globe = oval(0, 0, radius);
  const tint = (lightness: number, shift = 0): string => `hsl(${hue + shift} 62% ${lightness}%)`;
  glow(brush, ORIGIN, radius * 1.4, tint(55), 0.45);
  isolated(brush, () => {
    brush.clip(globe);
    fill(brush, globe, tint(42));
    brush.rotate(random(-0.5, 0.5));
    for (let band = 0; band < 16; band++) {
      const cloud = oval(
        random(-radius, radius),
        random(-radius, radius),
        random(0.3, 1) * radius,
        random(0.04, 0.16) * radius,
      );
      fill(brush, cloud, fade(tint(random(22, 68), random(-22, 22)), 0.55));
    }
  });
  const lit = { x: -radius * 0.45, y: -radius * 0.45 };
  fill(brush, globe, radial(brush, lit, radius * 1.7, [white(0.3), black(0.05), black(0.55), black(0.92)]));
  stroke(brush, globe, linear(brush, lit, ORIGIN, [tint(82), fade(tint(60), 0.15)]), 0.014);
}

/** A space with a text box is a built place, not a world. */
function station(brush: Brush, hue: number, radius: number): void {
  const colour = `hsl(${hue} 85% 68%)`;
  glow(brush, ORIGIN, radius * 1.4, colour, 0.3);
  fill(
    brush,
    regular(6, radius),
    radial(brush, ORIGIN, radius, [`hsl(${hue} 55% 26%)`, `hsl(${hue} 55% 9%)`]),
  );
  stroke(brush, regular(6, radius), colour, 0.02);
  isolated(brush, () => {
    brush.setLineDash([0.09, 0.05]);
    stroke(brush, oval(0, 0, radius * 1.14), fade(colour, 0.5), 0.01);
  });
}

function hollowStar(brush: Brush): void {
  glow(brush, ORIGIN, 0.62, '#ff7a3d', 0.9);
  glow(brush, ORIGIN, 0.42, '#fff0c8', 1);
  fill(brush, oval(0, 0, 0.21), '#000');
  placed(brush, ORIGIN, -0.35, () => {
    const disc = new Path2D();
    disc.ellipse(0, 0, 0.41, 0.07, 0, -1.03, TURN / 2 + 1.03);
    shadowed(brush, '#ffb36b', 0.08, 0, () => stroke(brush, disc, '#fff0d0', 0.025));
  });
}

/** Each colour has its own shape too. */
const THREAT_SIDES: Record<Colour, number> = { red: 3, blue: 24, yellow: 4, orange: 5 };

function threatIcon(brush: Brush, colour: Colour, at: Point): void {
  const shape = regular(THREAT_SIDES[colour], colour === 'blue' ? 0.058 : 0.074, at);
  stroke(brush, shape, '#04070f', 0.04);
  fill(brush, shape, THREAT_COLOURS[colour]);
}

/** Centred, and narrowed if it is too long. Fonts draw badly under a pixel, hence the scaling. */
function caption(brush: Brush, text: string, y: number, width: number, colour: string): void {
  placed(brush, { x: 0, y }, 0, () => {
    const scale = NAME_SIZE / 100;
    brush.scale(scale, scale);
    brush.font = NUMBER_FONT;
    brush.textAlign = 'center';
    brush.strokeStyle = '#060a14';
    brush.lineWidth = 22;
    brush.strokeText(text, 0, 0, width / scale);
    brush.fillStyle = colour;
    brush.fillText(text, 0, 0, width / scale);
  });
}

/** Where a space's picture is, above its name. */
export const EMBLEM: Point = { x: 0, y: -0.1 };

function paintTile(brush: Brush, space: Space, language: Language): void {
  const { box, tier, hue, icons, icon } = space;
  const lines = textIn(space.name, language).split(/\s?: /);
  const radius = 0.27;
  placed(brush, EMBLEM, 0, () => {
    if (tier === 'centre') return hollowStar(brush);
    if (icons.length > 0) planet(brush, hue, radius, randomFor(Math.round(box.x * 31 + box.y * 977)));
    else station(brush, hue, radius);
    shadowed(brush, black(0.9), 0.04, 0.01, () => fill(brush, iconShape(icon, radius * 1.2), white(0.9)));
  });
  for (const [line, text] of lines.entries()) {
    const colour = line === lines.length - 1 ? '#fff' : blend('#fff', TIER_COLOURS[tier], 0.6);
    caption(brush, text, 0.35 + line * NAME_SIZE * 0.92, 0.92, colour);
  }
  for (const [index, threat] of icons.entries()) {
    threatIcon(brush, threat, around(EMBLEM, TURN * (0.6 - index * 0.08), radius + 0.07));
  }
}

export const tile = (space: Space, language: Language): Picture => ({
  key: `relic-tile ${space.id} ${language}`,
  width: 1.3,
  height: 1.3,
  paint: (brush) => paintTile(brush, space, language),
});
