import type { ReachKind } from '../offers/reach.ts';
import {
  type Brush,
  black,
  emblem,
  fade,
  fill,
  glow,
  lettering,
  ORIGIN,
  oval,
  type Picture,
  placed,
  shadowed,
  slab,
  solid,
  stroke,
} from './brush.ts';
import { IVORY, REACH, SEARCH, themeColour } from './palette.ts';

export function reachColour(kind: ReachKind): string {
  if (kind === 'risky') return themeColour('danger');
  return kind === 'fatigue' ? themeColour('fatigue') : REACH;
}

/** Each kind of destination has a shape of its own, for those who cannot tell the colours apart. */
const REACH_PAINTERS: Record<ReachKind, (brush: Brush, colour: string) => void> = {
  walk(brush, colour) {
    const square = slab(-0.39, -0.39, 0.78, 0.78, 0.1);
    fill(brush, square, 'rgba(70,190,225,0.11)');
    stroke(brush, square, black(0.16), 0.05);
    stroke(brush, square, fade(colour, 0.5), 0.02);
  },
  run(brush, colour) {
    const chevrons = new Path2D('M-.1 -.08L-.02 0L-.1 .08M.03 -.08L.11 0L.03 .08');
    stroke(brush, chevrons, black(0.35), 0.07);
    stroke(brush, chevrons, fade(colour, 0.8), 0.032);
  },
  fatigue(brush, colour) {
    const drop = new Path2D(
      'M0 -.12C.03 -.05 .075 -.02 .075 .03A.075 .075 0 0 1 -.075 .03C-.075 -.02 -.03 -.05 0 -.12Z',
    );
    stroke(brush, drop, black(0.4), 0.035);
    fill(brush, drop, fade(colour, 0.8));
  },
  risky(brush, colour) {
    emblem(brush, 'hazard-sign', 0.34, colour);
  },
};

export function reachPicture(kind: ReachKind): Picture {
  return {
    key: `reach ${kind}`,
    width: 1,
    height: 1,
    paint: (brush) => REACH_PAINTERS[kind](brush, reachColour(kind)),
  };
}

/** Corner brackets round something that can be clicked. */
export function bracketsPicture(width: number, height: number, colour: string): Picture {
  return {
    key: `brackets ${width} ${height} ${colour}`,
    width: width + 0.4,
    height: height + 0.4,
    paint(brush) {
      const bracket = new Path2D('M0 .2V.06Q0 0 .06 0H.2');
      for (const sideX of [-1, 1]) {
        for (const sideY of [-1, 1]) {
          placed(brush, { x: sideX * (width / 2 - 0.02), y: sideY * (height / 2 - 0.02) }, 0, () => {
            brush.scale(-sideX, -sideY);
            stroke(brush, bracket, black(0.6), 0.085);
            shadowed(brush, colour, 0.12, 0, () => stroke(brush, bracket, colour, 0.045));
          });
        }
      }
    },
  };
}

/** A numbered disc at the end of a route. */
export function pipPicture(text: string, colour: string): Picture {
  return {
    key: `pip ${text} ${colour}`,
    width: 0.8,
    height: 0.8,
    paint(brush) {
      solid(brush, oval(0, 0, 0.24), IVORY);
      stroke(brush, oval(0, 0, 0.24), colour, 0.05);
      lettering(brush, text, ORIGIN, 0.4, '#15161c');
    },
  };
}

export function signPicture(icon: string, size: number, colour: string): Picture {
  return {
    key: `sign ${icon} ${size} ${colour}`,
    width: size + 0.3,
    height: size + 0.3,
    paint: (brush) => emblem(brush, icon, size, colour),
  };
}

export function captionPicture(text: string, size: number, colour: string): Picture {
  return {
    key: `caption ${text} ${size} ${colour}`,
    width: size * (text.length * 0.7 + 0.6),
    height: size * 1.5,
    paint: (brush) => lettering(brush, text, ORIGIN, size, colour, 18),
  };
}

export function flashPicture(colour: string): Picture {
  return {
    key: `flash ${colour}`,
    width: 1.6,
    height: 1.6,
    paint(brush) {
      glow(brush, ORIGIN, 0.8, colour, 0.9);
      glow(brush, ORIGIN, 0.25, 'white', 0.9);
    },
  };
}

export function dotPicture(colour: string): Picture {
  return {
    key: `dot ${colour}`,
    width: 0.3,
    height: 0.3,
    paint: (brush) => solid(brush, oval(0, 0, 0.055), colour, 0.012),
  };
}

/** One cell's length of a line, to be stretched. */
export function beamPicture(colour: string): Picture {
  return {
    key: `beam ${colour}`,
    width: 1,
    height: 0.3,
    paint(brush) {
      fill(brush, slab(-1, -0.09, 2, 0.18), fade(colour, 0.16));
      fill(brush, slab(-1, -0.045, 2, 0.09), black(0.45));
      fill(brush, slab(-1, -0.025, 2, 0.05), colour);
    },
  };
}

export function framePicture(width: number, height: number, colour: string): Picture {
  return {
    key: `frame ${width} ${height} ${colour}`,
    width: width + 0.4,
    height: height + 0.4,
    paint(brush) {
      const frame = slab(-width / 2 + 0.03, -height / 2 + 0.03, width - 0.06, height - 0.06, 0.12);
      fill(brush, frame, fade(colour, 0.1));
      stroke(brush, frame, black(0.5), 0.08);
      shadowed(brush, colour, 0.12, 0, () => stroke(brush, frame, colour, 0.04));
    },
  };
}

export function ringPicture(colour: string): Picture {
  return {
    key: `ring ${colour}`,
    width: 2.6,
    height: 2.6,
    paint: (brush) => shadowed(brush, colour, 0.2, 0, () => stroke(brush, oval(0, 0, 1), colour, 0.05)),
  };
}

/** An eye in the corner of a space from which a zone can be revealed. It opens wide where a move would do so. */
export function lookoutPicture(isSure: boolean): Picture {
  return {
    key: `lookout ${isSure}`,
    width: 1,
    height: 1,
    paint(brush) {
      brush.translate(0.27, -0.3);
      if (isSure) brush.scale(1.35, 1.35);
      else brush.globalAlpha = 0.6;
      const eye = new Path2D('M-.12 0Q0 -.13 .12 0Q0 .13 -.12 0Z');
      stroke(brush, eye, black(0.7), 0.04);
      fill(brush, eye, isSure ? themeColour('gold') : IVORY);
      fill(brush, oval(0, 0, 0.042), '#15161c');
    },
  };
}

/** A space that a search has already covered. */
export const SEARCHED: Picture = {
  key: 'searched',
  width: 1,
  height: 1,
  paint(brush) {
    fill(brush, slab(-0.5, -0.5, 1, 1), black(0.2));
    stroke(brush, new Path2D('M-.36 .28l.06 .07l.12 -.15'), fade(SEARCH, 0.75), 0.035);
  },
};

export const CHAIN_LINK: Picture = {
  key: 'chain link',
  width: 0.3,
  height: 0.24,
  paint(brush) {
    const link = slab(-0.09, -0.05, 0.18, 0.1, 0.05);
    stroke(brush, link, black(0.85), 0.065);
    stroke(brush, link, '#d5dae3', 0.03);
  },
};

export const SOARING_SHADOW: Picture = {
  key: 'soaring shadow',
  width: 1.3,
  height: 1.3,
  paint: (brush) => glow(brush, ORIGIN, 0.65, 'black', 1),
};
