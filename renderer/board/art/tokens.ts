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
import { GOLD_METAL, IVORY } from './palette.ts';
import type { Photo } from './photos.ts';

interface TokenStyle {
  /** The rim's corners. Each is pushed out by the next of `spikes`, in turn. */
  corners: number;
  spikes: number[];
  /** The face's corners. */
  faceCorners: number;
  rim: string[];
  face: string[];
  crest?: string;
}

const ROUND = 64;

/** Heroes are round, escorts six-sided, monsters eight-sided, masters toothed, and bosses spiked and crowned. */
const MONSTER_STYLES: Record<Rank, TokenStyle> = {
  normal: {
    corners: 8,
    spikes: [0.025],
    faceCorners: 8,
    rim: ['#f4ecd6', '#b3a78b', '#5e5443'],
    face: ['#5d3029', '#1c0f0e'],
  },
  master: {
    corners: 24,
    spikes: [0.065, -0.025],
    faceCorners: ROUND,
    rim: ['#ffa08c', '#e0362c', '#7a1210'],
    face: ['#7d1815', '#240606'],
  },
  boss: {
    corners: 32,
    spikes: [0.11, -0.02, 0.045, -0.02],
    faceCorners: ROUND,
    rim: GOLD_METAL,
    face: ['#58216b', '#150718'],
    crest: 'crown',
  },
};

const ESCORT_CORNERS = 6;
const ESCORT_COLOUR = '#d9c9a0';

function heroStyle(colour: string, corners = ROUND): TokenStyle {
  return {
    corners,
    spikes: [corners === ROUND ? 0 : 0.03],
    faceCorners: corners,
    rim: [blend(colour, 'white', 0.55), colour, blend(colour, 'black', 0.5)],
    face: [blend(colour, '#14151c', 0.55), blend(colour, '#08080c', 0.9)],
  };
}

/** A regular shape, pulled apart in the middle when the base is oblong. */
function baseShape(width: number, height: number, inset: number, corners: number, spikes: number[]): Path2D {
  const short = Math.min(width, height);
  const points = Array.from({ length: corners }, (_, corner): Point => {
    const angle = ((corner + 0.5) / corners) * TURN;
    const radius = short / 2 - inset + (spikes[corner % spikes.length] ?? 0) * Math.sqrt(short);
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
  const rim = baseShape(width, height, inset, style.corners, style.spikes);
  const faceSpikes = style.faceCorners === style.corners ? style.spikes : [0];
  const face = baseShape(width, height, inset + 0.05 + 0.02 * short, style.faceCorners, faceSpikes);

  shadowed(brush, black(0.9), 0.14, 0.07, () => stroke(brush, rim, '#0b0809', 0.045));
  fill(brush, rim, sheen(brush, reach, style.rim));
  fill(brush, face, radial(brush, { x: 0, y: -0.1 }, reach, style.face));
  isolated(brush, () => {
    brush.clip(face);
    const size = short * 0.64 + (reach * 2 - short) * 0.1;
    const ink = sheen(brush, size / 2, ['#ffffff', IVORY, '#cdbf9f']);
    if (typeof likeness === 'string')
      shadowed(brush, black(0.85), 0.04, 0.02, () => fill(brush, iconShape(likeness, size), ink));
    else paintPortrait(brush, likeness, width - inset * 2, height - inset * 2);
    fill(brush, face, sheen(brush, reach, [white(0.14), white(0), black(0.16)]));
  });
  stroke(brush, face, black(0.8), 0.022);
  if (style.crest) {
    const at = { x: 0, y: -height / 2 + 0.03 };
    emblem(brush, style.crest, 0.26 + short * 0.12, GOLD_METAL[0] ?? IVORY, at);
  }
}

export type TokenLook = Pick<FigureView, 'cells' | 'colour' | 'rank' | 'icon' | 'done' | 'escort'>;

export function tokenPicture(figure: TokenLook, isDown: boolean, photo: Photo | null = null): Picture {
  const { width, height } = boxOfCells(figure.cells);
  const { colour, rank, icon, done, escort } = figure;
  return {
    key: `token ${photo?.id ?? icon} ${escort} ${colour} ${rank} ${width} ${height} ${done} ${isDown}`,
    width: width + 0.5,
    height: height + 0.5,
    paint(brush) {
      const style = rank ? MONSTER_STYLES[rank] : heroStyle(colour ?? IVORY, escort ? ESCORT_CORNERS : ROUND);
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
      paintToken(brush, heroStyle(ESCORT_COLOUR, ESCORT_CORNERS), icon, 0.92, 0.92);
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
      const ring = baseShape(width, height, -0.02, ROUND, [0]);
      shadowed(brush, colour, 0.4, 0, () => fill(brush, ring, colour));
      fill(brush, ring, black(0.6));
      stroke(brush, ring, blend(colour, 'white', 0.4), 0.04);
    },
  };
}
