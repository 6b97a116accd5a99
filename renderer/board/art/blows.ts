import type { Family } from '../../../shared/dungeon/model/families.ts';
import { paintFlame } from '../ground/lights.ts';
import {
  around,
  black,
  blend,
  fade,
  fill,
  glow,
  iconShape,
  linear,
  lumpCorners,
  ORIGIN,
  oval,
  type Picture,
  polygon,
  rounded,
  shadowed,
  stroke,
  TURN,
  white,
} from './brush.ts';
import { FAMILY_LOOKS } from './families.ts';
import { randomFor } from './noise.ts';
import { IVORY } from './palette.ts';

/** Its point is at its middle, so that it stops in what it strikes. */
export const ARROW: Picture = {
  key: 'arrow',
  width: 2.2,
  height: 0.5,
  paint(brush) {
    const shaft = new Path2D('M-.95 0H-.15');
    const head = new Path2D('M-.22 -.09L0 0L-.22 .09L-.17 0Z');
    const feathers = new Path2D('M-1 -.11h.17L-.7 0l-.13 .11H-1L-.92 0Z');
    for (const part of [shaft, head, feathers]) stroke(brush, part, black(0.75), 0.085);
    stroke(brush, shaft, '#d9b27a', 0.04);
    fill(brush, head, '#eef2f8');
    fill(brush, feathers, '#e2574c');
  },
};

/** What a missile leaves behind it, one space long, to be stretched. */
export function trailPicture(colour: string): Picture {
  return {
    key: `trail ${colour}`,
    width: 1,
    height: 0.3,
    paint(brush) {
      const shades = linear(brush, { x: -0.5, y: 0 }, { x: 0.5, y: 0 }, [fade(colour, 0), fade(colour, 0.8)]);
      fill(brush, new Path2D('M-.5 0L.5 -.07V.07Z'), shades);
    },
  };
}

export const SLASH: Picture = {
  key: 'slash',
  width: 2,
  height: 2,
  paint(brush) {
    const crescent = new Path2D('M-.3 -.8Q.95 0 -.3 .8Q.42 0 -.3 -.8Z');
    fill(brush, new Path2D('M-.3 -.8Q.42 0 -.3 .8Q-.1 0 -.3 -.8Z'), white(0.25));
    shadowed(brush, '#ffd9a0', 0.2, 0, () => fill(brush, crescent, 'white'));
  },
};

export function flamePicture(colour: string): Picture {
  return {
    key: `flame ${colour}`,
    width: 1.7,
    height: 1.7,
    maxDetail: 64,
    paint: (brush) => paintFlame(brush, { x: 0, y: 0.08 }, 0.22, colour),
  };
}

/** A many-pointed glint, where a blow lands or glances off. */
export function glintPicture(colour: string): Picture {
  return {
    key: `glint ${colour}`,
    width: 1.8,
    height: 1.8,
    paint(brush) {
      const reaches = [0.8, 0.13, 0.42, 0.13];
      const star = polygon(
        Array.from({ length: 16 }, (_, corner) =>
          around(ORIGIN, (corner / 16) * TURN, reaches[corner % 4] ?? 0),
        ),
      );
      glow(brush, ORIGIN, 0.7, colour, 0.7);
      fill(brush, star, blend(colour, 'white', 0.7));
    },
  };
}

/** A soft patch of light or shade, of radius 1. */
export function hazePicture(colour: string): Picture {
  return {
    key: `haze ${colour}`,
    width: 2,
    height: 2,
    maxDetail: 32,
    paint: (brush) => glow(brush, ORIGIN, 1, colour, 1),
  };
}

const STAIN_VARIANTS = 4;

/** Where a monster fell. It is dull, so that nobody takes it for something to step round or pick up. */
export function remainsPicture(family: Family, icon: string, place: number): Picture {
  const variant = Math.abs(place) % STAIN_VARIANTS;
  return {
    key: `remains ${family} ${icon} ${variant}`,
    width: 1.2,
    height: 1.2,
    paint(brush) {
      const random = randomFor(variant, 31);
      const stain = rounded(lumpCorners(ORIGIN, 0.42, random, 11));
      for (let drop = 0; drop < 7; drop++) {
        const { x, y } = around(ORIGIN, random(0, TURN), random(0.42, 0.54));
        stain.addPath(oval(x, y, random(0.015, 0.045)));
      }
      brush.globalAlpha = 0.5;
      fill(brush, stain, blend(FAMILY_LOOKS[family].colour, '#1a0505', 0.86));
      brush.globalAlpha = 0.22;
      brush.rotate(-TURN / 5);
      fill(brush, iconShape(icon, 0.5), IVORY);
    },
  };
}
