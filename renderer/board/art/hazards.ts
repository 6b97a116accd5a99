import type { Heading } from '../../../shared/dungeon/model/scenario/vocabulary.ts';
import { paintBlock } from '../ground/walls.ts';
import type { Part } from '../map-index.ts';
import {
  around,
  type Brush,
  black,
  emblem,
  fade,
  fill,
  glow,
  isolated,
  linear,
  lumpCorners,
  ORIGIN,
  oval,
  type Picture,
  placed,
  polygon,
  polyline,
  radial,
  rounded,
  segment,
  sheen,
  slab,
  solid,
  stroke,
  TURN,
  white,
} from './brush.ts';
import { randomFor } from './noise.ts';
import { GOLD_METAL, IRON, themeColour } from './palette.ts';

type TrapKind = Part<'traps'>['kind'];

/** Whatever has a heading is painted facing east, and turned by this. */
export const ANGLE_OF: Record<Heading, number> = {
  east: 0,
  south: TURN / 4,
  west: TURN / 2,
  north: -TURN / 4,
};

export const TRAP_ICONS: Record<TrapKind, string> = {
  marker: 'wolf-trap',
  spikedPit: 'spikes',
  caveIn: 'falling-rocks',
  blades: 'circular-sawblade',
  darts: 'dart',
  lava: 'fire',
  crushingWall: 'spiked-fence',
  ambush: 'evil-eyes',
};

const WARNING = '#ffab4a';
const STEEL = ['#f4f7fb', '#9aa3b0', '#4a505b'];

function paintPlate(brush: Brush, colour: string): void {
  solid(brush, slab(-0.43, -0.43, 0.86, 0.86, 0.05), 'rgba(26,24,26,0.72)', 0.01);
  stroke(brush, slab(-0.41, -0.41, 0.82, 0.82, 0.04), fade(colour, 0.75), 0.022);
}

function paintBlades(brush: Brush, colour: string): void {
  paintPlate(brush, colour);
  for (const y of [-0.04, 0.28]) {
    const teeth = Array.from({ length: 19 }, (_, tooth) =>
      around({ x: 0, y }, TURN / 2 + (tooth / 36) * TURN, tooth % 2 ? 0.29 : 0.22),
    );
    solid(brush, polygon(teeth), linear(brush, { x: -0.2, y: y - 0.3 }, { x: 0.2, y }, STEEL), 0.015);
    stroke(brush, segment(-0.34, y, 0.34, y), '#050506', 0.05);
  }
}

function paintDarts(brush: Brush, colour: string): void {
  paintPlate(brush, colour);
  for (const x of [-0.26, 0, 0.26]) {
    for (const y of [-0.26, 0, 0.26]) {
      fill(brush, oval(x, y + 0.012, 0.06), white(0.25));
      fill(brush, oval(x, y, 0.055), '#050506');
    }
  }
  emblem(brush, TRAP_ICONS.darts, 0.46, sheen(brush, 0.3, STEEL));
}

function paintSign(brush: Brush, colour: string, icon: string): void {
  glow(brush, ORIGIN, 0.58, colour, 0.35);
  placed(brush, ORIGIN, TURN / 8, () => {
    solid(brush, slab(-0.29, -0.29, 0.58, 0.58, 0.06), sheen(brush, 0.3, [IRON[2] ?? 'black', '#120e10']));
    stroke(brush, slab(-0.265, -0.265, 0.53, 0.53, 0.05), colour, 0.03);
  });
  emblem(brush, icon, 0.42, colour);
}

/** Blades and darts stay in the floor and can be crossed, so they are drawn as they are. The rest are signs. */
export function trapPicture({ kind, hidden }: Pick<Part<'traps'>, 'kind' | 'hidden'>): Picture {
  return {
    key: `trap ${kind} ${hidden}`,
    width: 1.2,
    height: 1.2,
    paint(brush) {
      const colour = hidden ? themeColour('secret') : WARNING;
      if (kind === 'blades') paintBlades(brush, colour);
      else if (kind === 'darts') paintDarts(brush, colour);
      else paintSign(brush, colour, TRAP_ICONS[kind]);
    },
  };
}

export const BOULDER: Picture = {
  key: 'boulder',
  width: 2.4,
  height: 2.4,
  paint(brush) {
    const random = randomFor(7);
    const corners = Array.from({ length: 18 }, (_, corner) =>
      around(ORIGIN, (corner / 18) * TURN, random(0.88, 0.95)),
    );
    const ball = rounded(corners);
    solid(brush, ball, radial(brush, { x: -0.3, y: -0.36 }, 1.35, ['#b3aa9b', '#756d62', '#26231f']), 0.09);
    isolated(brush, () => {
      brush.clip(ball);
      for (let pock = 0; pock < 34; pock++) {
        const pit = polygon(
          lumpCorners(around(ORIGIN, random(0, TURN), random(0.1, 0.95)), random(0.03, 0.15), random, 6),
        );
        placed(brush, { x: 0.012, y: 0.018 }, 0, () => stroke(brush, pit, white(0.08), 0.015));
        fill(brush, pit, black(random(0.05, 0.2)));
      }
      for (const start of lumpCorners(ORIGIN, 0.9, random, 4)) {
        const bend = { x: start.x * 0.65 + random(-0.15, 0.15), y: start.y * 0.65 + random(-0.15, 0.15) };
        stroke(brush, polyline([start, bend, { x: start.x * 0.35, y: start.y * 0.35 }]), black(0.5), 0.02);
      }
    });
  },
};

export function crushingWallPicture(length: number): Picture {
  return {
    key: `crushing wall ${length}`,
    width: 1.4,
    height: length + 0.4,
    paint(brush) {
      const random = randomFor(length, 17);
      for (let y = -length / 2 + 1 / 6; y < length / 2; y += 1 / 3) {
        const spike = new Path2D(`M.1 ${y - 0.1}L.52 ${y}L.1 ${y + 0.1}Z`);
        solid(brush, spike, linear(brush, { x: 0, y: y - 0.1 }, { x: 0, y: y + 0.1 }, STEEL), 0.025);
      }
      solid(brush, slab(-0.48, -length / 2, 0.66, length, 0.03), '#12100e', 0.07);
      for (let y = -length / 2; y < length / 2; y += 0.5)
        paintBlock(brush, { x: -0.48, y, width: 0.56, height: 0.5 }, [24, 10, 40], random);
      solid(brush, slab(0.06, -length / 2, 0.12, length), IRON[1] ?? 'grey', 0.008);
    },
  };
}

export const RAMP: Picture = {
  key: 'ramp',
  width: 2.2,
  height: 2.2,
  paint(brush) {
    const slope = linear(brush, { x: -0.9, y: 0 }, { x: 0.9, y: 0 }, ['#8b8272', '#403b34']);
    solid(brush, slab(-0.92, -0.92, 1.84, 1.84, 0.06), slope, 0.02);
    for (const y of [-0.92, 0.78])
      paintBlock(brush, { x: -0.92, y, width: 1.84, height: 0.14 }, [38, 10, 46], randomFor(8));
    for (const x of [-0.55, -0.1, 0.35]) {
      const chevron = new Path2D(`M${x} -.45l.3 .45l-.3 .45`);
      stroke(brush, chevron, black(0.45), 0.12);
      stroke(brush, chevron, 'rgba(232,198,115,0.7)', 0.05);
    }
  },
};

/** Which way a boulder or a wall goes. */
export function headingPicture(isMoving: boolean): Picture {
  return {
    key: `heading ${isMoving}`,
    width: 0.8,
    height: 0.8,
    paint(brush) {
      const arrow = new Path2D('M-.22 -.08H0V-.22L.26 0L0 .22V.08H-.22Z');
      stroke(brush, arrow, black(0.85), 0.08);
      fill(brush, arrow, isMoving ? themeColour('danger') : WARNING);
    },
  };
}

/** A space that lies in the way of a boulder or a wall. */
export const TRACK: Picture = {
  key: 'track',
  width: 1,
  height: 1,
  paint(brush) {
    const danger = themeColour('danger');
    fill(brush, slab(-0.5, -0.5, 1, 1), fade(danger, 0.13));
    for (const offset of [-0.5, 0, 0.5])
      stroke(brush, segment(offset - 0.5, 0.5, offset + 0.5, -0.5), fade(danger, 0.3), 0.06);
  },
};

export function leverPicture({ icon, pulled }: Pick<Part<'levers'>, 'icon' | 'pulled'>): Picture {
  return {
    key: `lever ${icon} ${pulled}`,
    width: 1.2,
    height: 1.2,
    paint(brush) {
      if (!pulled) glow(brush, ORIGIN, 0.58, '#ffc640', 0.4);
      solid(brush, slab(-0.33, -0.33, 0.66, 0.66, 0.12), sheen(brush, 0.4, IRON));
      stroke(brush, slab(-0.29, -0.29, 0.58, 0.58, 0.09), pulled ? white(0.2) : themeColour('gold'), 0.02);
      if (pulled) brush.scale(-1, 1);
      emblem(brush, icon, 0.46, pulled ? '#9a9ca3' : sheen(brush, 0.3, GOLD_METAL));
    },
  };
}
