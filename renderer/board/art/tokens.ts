import type { Family } from '../../../shared/dungeon/model/families.ts';
import type { Rank } from '../../../shared/dungeon/model/vocabulary.ts';
import type { FigureView } from '../../../shared/dungeon/view/schema.ts';
import { boxOfCells, type Point } from '../geometry.ts';
import {
  type Brush,
  black,
  blend,
  emblem,
  fill,
  iconShape,
  isolated,
  type Picture,
  polygon,
  radial,
  segment,
  shadowed,
  sheen,
  slab,
  stroke,
  TURN,
  white,
} from './brush.ts';
import { CIRCLE, type Contour, FAMILY_LOOKS, polygonContour } from './families.ts';
import { paintPlinth } from './objects.ts';
import { GOLD_METAL, IVORY } from './palette.ts';
import type { Photo } from './photos.ts';

interface TokenStyle {
  contour: Contour;
  rim: string[];
  rimWidth: number;
  face: string[];
  ink: string[];
  crest?: { icon: string; colour: string };
}

const OUTLINE_POINTS = 192;
const HEXAGON = polygonContour(6, TURN / 12);
const ESCORT_COLOUR = '#d9c9a0';

/** A monster's family gives its shape and colour, and its rank gives its rim. */
const RANK_RIMS: Record<Rank, Partial<TokenStyle>> = {
  normal: {},
  master: {
    rim: ['#ff8a76', '#dc1f17', '#850c0a'],
    rimWidth: 0.105,
    crest: { icon: 'round-star', colour: '#ff5142' },
  },
  boss: { rim: GOLD_METAL, rimWidth: 0.09, crest: { icon: 'crown', colour: GOLD_METAL[0] ?? IVORY } },
};

/** Dark on bright, where heroes are bright on dark. */
function monsterStyle(family: Family, rank: Rank): TokenStyle {
  const { colour, contour } = FAMILY_LOOKS[family];
  return {
    contour,
    rim: [blend(colour, 'black', 0.25), blend(colour, 'black', 0.5), blend(colour, 'black', 0.7)],
    rimWidth: 0.05,
    face: [blend(colour, 'white', 0.15), blend(colour, 'black', 0.1), blend(colour, 'black', 0.5)],
    ink: ['#221a1c', '#0b0809'],
    ...RANK_RIMS[rank],
  };
}

function heroStyle(colour: string, contour = CIRCLE): TokenStyle {
  return {
    contour,
    rim: [blend(colour, 'white', 0.55), colour, blend(colour, 'black', 0.5)],
    rimWidth: 0.07,
    face: [blend(colour, '#14151c', 0.55), blend(colour, '#08080c', 0.9)],
    ink: ['#ffffff', IVORY, '#cdbf9f'],
  };
}

/** The contour, pulled apart in the middle when the base is oblong. */
function baseShape(width: number, height: number, inset: number, contour: Contour): Path2D {
  const short = Math.min(width, height);
  const points = Array.from({ length: OUTLINE_POINTS }, (_, point): Point => {
    const angle = ((point + 0.5) / OUTLINE_POINTS) * TURN;
    const radius = (short / 2 - inset) * contour(angle);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return {
      x: cos * radius + (Math.sign(cos) * (width - short)) / 2,
      y: sin * radius + (Math.sign(sin) * (height - short)) / 2,
    };
  });
  return polygon(points);
}

/** Fills a box about the origin, cropping what does not fit. */
function paintPortrait(brush: Brush, { image }: Photo, width: number, height: number): void {
  const scale = Math.max(width / image.width, height / image.height);
  const [across, down] = [image.width * scale, image.height * scale];
  brush.imageSmoothingQuality = 'high';
  brush.drawImage(image, -across / 2, -down / 2, across, down);
}

function paintToken(
  brush: Brush,
  style: TokenStyle,
  likeness: string | Photo,
  width: number,
  height: number,
): void {
  const short = Math.min(width, height);
  const reach = Math.max(width, height) / 2;
  const inset = 0.03 + 0.035 * short;
  const rim = baseShape(width, height, inset, style.contour);
  const face = baseShape(width, height, inset + style.rimWidth * Math.sqrt(short), style.contour);

  shadowed(brush, black(0.9), 0.14, 0.07, () => stroke(brush, rim, '#0b0809', 0.045));
  fill(brush, rim, sheen(brush, reach, style.rim));
  fill(brush, face, radial(brush, { x: 0, y: -0.1 }, reach, style.face));
  isolated(brush, () => {
    brush.clip(face);
    const size = short * 0.64 + (reach * 2 - short) * 0.1;
    if (typeof likeness === 'string')
      fill(brush, iconShape(likeness, size), sheen(brush, size / 2, style.ink));
    else paintPortrait(brush, likeness, width - inset * 2, height - inset * 2);
    fill(brush, face, sheen(brush, reach, [white(0.14), white(0), black(0.16)]));
  });
  stroke(brush, face, black(0.8), 0.022);
  if (style.crest) {
    const at = { x: 0, y: -height / 2 + 0.03 };
    emblem(brush, style.crest.icon, 0.26 + short * 0.12, style.crest.colour, at);
  }
}

export type TokenLook = Pick<
  FigureView,
  'cells' | 'colour' | 'rank' | 'family' | 'icon' | 'done' | 'escort' | 'object'
>;

export function tokenPicture(figure: TokenLook, isDown: boolean, photo: Photo | null = null): Picture {
  const { width, height } = boxOfCells(figure.cells);
  const { colour, rank, family, icon, done, escort, object } = figure;
  return {
    key: `token ${photo?.id ?? icon} ${escort} ${object} ${colour} ${rank} ${family} ${width} ${height} ${done} ${isDown}`,
    width: width * 1.3 + 0.3,
    height: height * 1.3 + 0.3,
    paint(brush) {
      if (object) {
        paintPlinth(brush, icon);
        return;
      }
      const style = rank
        ? monsterStyle(family ?? 'brute', rank)
        : heroStyle(colour ?? IVORY, escort ? HEXAGON : CIRCLE);
      if (isDown) brush.rotate(-TURN / 4);
      paintToken(brush, style, photo ?? icon, width, height);
      if (!isDown && !done) return;
      brush.globalCompositeOperation = 'source-atop';
      fill(brush, slab(-width, -height, width * 2, height * 2), `rgba(34,36,44,${isDown ? 0.68 : 0.4})`);
    },
  };
}

/** An escort's token, behind bars. */
export function captivePicture(icon: string): Picture {
  return {
    key: `captive ${icon}`,
    width: 1.4,
    height: 1.4,
    paint(brush) {
      paintToken(brush, heroStyle(ESCORT_COLOUR, HEXAGON), icon, 0.92, 0.92);
      const cage = slab(-0.42, -0.42, 0.84, 0.84, 0.06);
      for (const x of [-0.21, 0, 0.21]) cage.addPath(segment(x, -0.42, x, 0.42));
      stroke(brush, cage, black(0.75), 0.055);
      stroke(brush, cage, '#a3a9b4', 0.026);
    },
  };
}

export function familiarPicture(icon: string, colour: string): Picture {
  return {
    key: `familiar ${icon} ${colour}`,
    width: 0.9,
    height: 0.9,
    paint(brush) {
      brush.scale(0.6, 0.6);
      paintToken(brush, heroStyle(colour), icon, 1, 1);
    },
  };
}

/** A ring of light under a figure. */
export function haloPicture(width: number, height: number, colour: string): Picture {
  return {
    key: `halo ${width} ${height} ${colour}`,
    width: width + 1,
    height: height + 1,
    paint(brush) {
      const ring = baseShape(width, height, -0.02, CIRCLE);
      shadowed(brush, colour, 0.4, 0, () => fill(brush, ring, colour));
      fill(brush, ring, black(0.6));
      stroke(brush, ring, blend(colour, 'white', 0.4), 0.04);
    },
  };
}
