import type { TokenKind } from '../../../shared/dungeon/model/content/vocabulary.ts';
import type { OrderKind } from '../../../shared/dungeon/model/vocabulary.ts';
import type { FigureView } from '../../../shared/dungeon/view/schema.ts';
import { boxOfCells, type Point } from '../geometry.ts';
import {
  type Brush,
  fill,
  iconShape,
  lettering,
  oval,
  type Picture,
  slab,
  solid,
  stroke,
  white,
} from './brush.ts';
import { IVORY, SEARCH, themeColour } from './palette.ts';

interface Badge {
  icon: string;
  colour: string;
}

const TOKEN_BADGES: Record<TokenKind, Badge> = {
  bleed: { icon: 'bleeding-wound', colour: '#ff6f6f' },
  curse: { icon: 'cursed-star', colour: '#c79bff' },
  daze: { icon: 'star-swirl', colour: '#8fd8ff' },
  burn: { icon: 'flame', colour: '#ff9a4a' },
  poison: { icon: 'poison-bottle', colour: '#9be45c' },
  stun: { icon: 'knocked-out-stars', colour: '#ffe36a' },
  web: { icon: 'spider-web', colour: '#e4e8f0' },
};

const ORDER_BADGES: Record<OrderKind, Badge> = {
  guard: { icon: 'checked-shield', colour: '#a8d2ff' },
  dodge: { icon: 'dodging', colour: '#a8d2ff' },
  aim: { icon: 'bullseye', colour: '#a8d2ff' },
  rest: { icon: 'night-sleep', colour: '#a8d2ff' },
  searchTraps: { icon: 'wolf-trap', colour: SEARCH },
  searchPassages: { icon: 'secret-door', colour: SEARCH },
  revive: { icon: 'heart-plus', colour: '#ffa9a0' },
};

const DONE: Badge = { icon: 'check-mark', colour: '#c6c9d2' };
const UNCONSCIOUS: Badge = { icon: 'broken-heart', colour: '#ff7b6e' };
const SOARING: Badge = { icon: 'feathered-wing', colour: '#cfe6ff' };
const INVULNERABLE: Badge = { icon: 'magic-shield', colour: '#8fe8ff' };
const RADIUS = 0.17;

function paintBadge(brush: Brush, at: Point, { icon, colour }: Badge): void {
  solid(brush, oval(at.x, at.y, RADIUS), '#14151b', 0.015);
  stroke(brush, oval(at.x, at.y, RADIUS - 0.01), colour, 0.022);
  fill(brush, iconShape(icon, RADIUS * 1.4, at), colour);
}

function paintLifeBar(brush: Brush, figure: FigureView, life: number, width: number, top: number): void {
  const length = 0.3 + width * 0.32;
  const share = Math.min(1, life / figure.maxLife);
  solid(brush, slab(-length / 2 - 0.02, top - 0.02, length + 0.04, 0.125, 0.06), '#120d0e', 0.01);
  if (share <= 0) return;
  const colour = themeColour(figure.side === 'heroes' && share > 1 / 3 ? 'good' : 'life');
  fill(brush, slab(-length / 2, top, length * share, 0.085, 0.04), colour);
  fill(brush, slab(-length / 2, top, length * share, 0.035, 0.04), white(0.28));
}

/** What is pinned on a figure. `life` is apart from the rest, since it lags while a blow is played out. */
export function badgesPicture(figure: FigureView, life: number): Picture {
  const { width, height } = boxOfCells(figure.cells);
  const { side, maxLife, number, order, tokens, done, soaring } = figure;
  const isWarded = Boolean(figure.traits.invulnerable);
  const x = width * 0.4 - 0.05;
  const y = height * 0.4 - 0.06;
  return {
    key: `badges ${JSON.stringify([width, height, side, life, maxLife, number, order, tokens, done, soaring, isWarded])}`,
    width: width + 0.4,
    height: height + 0.4,
    paint(brush) {
      paintLifeBar(brush, figure, life, width, height / 2 - 0.12);
      if (number !== null) {
        solid(brush, oval(x, -y, RADIUS), IVORY, 0.015);
        lettering(brush, String(number), { x, y: -y }, 0.32, '#1c1210');
      }
      if (order) paintBadge(brush, { x, y: -y }, ORDER_BADGES[order]);
      if (life <= 0 && side === 'heroes') paintBadge(brush, { x, y: y - 0.14 }, UNCONSCIOUS);
      else if (done) paintBadge(brush, { x: x + 0.03, y: y - 0.14 }, DONE);
      if (isWarded) paintBadge(brush, { x: -x - 0.02, y: y - 0.14 }, INVULNERABLE);
      if (soaring) paintBadge(brush, { x: 0, y: -height / 2 + 0.04 }, SOARING);
      // However many there are, they stay within the figure's height.
      const spacing = Math.min(0.26, (height - 0.3) / tokens.length);
      for (const [row, { kind, count }] of tokens.entries()) {
        const at = { x: -x - 0.02, y: -y + row * spacing };
        paintBadge(brush, at, TOKEN_BADGES[kind]);
        if (count > 1) lettering(brush, String(count), { x: at.x + 0.14, y: at.y + 0.07 }, 0.24, IVORY, 24);
      }
    },
  };
}
