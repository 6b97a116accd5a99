import type { Card } from '../../../shared/relic/content/schema.ts';
import {
  black,
  blend,
  fade,
  fill,
  iconShape,
  lettering,
  ORIGIN,
  oval,
  type Picture,
  radial,
  shadowed,
  sheen,
  slab,
  stroke,
} from '../../board/art/brush.ts';
import { cardColour, IMPERIUM, LIT } from '../look.ts';
import { chamfered, regular } from './tiles.ts';

export const CHIP = { width: 0.33, height: 0.44 };

const TYPE_MARKS: Partial<Record<Card['type'], string>> = { encounter: '?', event: '!', asset: '+' };

/** A card as it lies on its space: its picture, over its value or the mark of its type. */
export function chip(card: Card): Picture {
  const colour = cardColour(card);
  const { width, height } = CHIP;
  return {
    key: `relic-chip ${card.id}`,
    width: width + 0.16,
    height: height + 0.16,
    paint(brush) {
      const outline = chamfered(width, height, 0.05);
      shadowed(brush, black(0.95), 0.06, 0.02, () => fill(brush, outline, blend('#070b14', colour, 0.22)));
      fill(brush, iconShape(card.icon, 0.25, { x: 0, y: -0.085 }), blend('#fff', colour, 0.3));
      stroke(brush, outline, colour, 0.016);
      brush.clip(outline);
      fill(brush, slab(-width / 2, 0.05, width, height), colour);
      lettering(brush, TYPE_MARKS[card.type] ?? String(card.value), { x: 0, y: 0.135 }, 0.22, '#070b14');
    },
  };
}

/** A nemesis stands on a spiked base, and a character on a round one. */
export function pawn(icon: string, colour: string, isNemesis: boolean): Picture {
  return {
    key: `relic-pawn ${icon} ${colour}`,
    width: 0.7,
    height: 0.7,
    paint(brush) {
      const base = isNemesis ? regular(4, 0.26) : oval(0, 0, 0.215);
      if (isNemesis) base.addPath(regular(4, 0.26, ORIGIN, Math.PI / 4));
      shadowed(brush, black(1), 0.07, 0.03, () =>
        fill(brush, base, sheen(brush, 0.22, [blend(colour, '#fff', 0.5), colour])),
      );
      fill(
        brush,
        oval(0, 0, 0.175),
        radial(brush, { x: 0, y: -0.06 }, 0.24, [blend('#0a0f1a', colour, 0.45), '#060910']),
      );
      fill(brush, iconShape(icon, 0.27), '#fff');
    },
  };
}

export const halo: Picture = {
  key: 'relic-halo',
  width: 0.9,
  height: 0.9,
  paint(brush) {
    brush.setLineDash([0.3, 0.14]);
    shadowed(brush, '#fff', 0.1, 0, () => stroke(brush, oval(0, 0, 0.28), '#fff', 0.03));
  },
};

export function frame(isPointed: boolean, colour = LIT): Picture {
  return {
    key: `relic-frame ${isPointed} ${colour}`,
    width: 1.5,
    height: 1.5,
    paint(brush) {
      const ring = oval(0, 0, 0.53);
      fill(brush, ring, fade(colour, isPointed ? 0.34 : 0.16));
      for (const blur of [0.2, 0.06])
        shadowed(brush, colour, blur, 0, () => stroke(brush, ring, colour, 0.04));
    },
  };
}

export function badge(text: string, colour: string): Picture {
  const width = 0.12 + text.length * 0.1;
  return {
    key: `relic-badge ${text} ${colour}`,
    width: width + 0.1,
    height: 0.34,
    paint(brush) {
      const pill = slab(-width / 2, -0.11, width, 0.22, 0.11);
      fill(brush, pill, '#04070f');
      stroke(brush, pill, colour, 0.018);
      lettering(brush, text, ORIGIN, 0.19, colour);
    },
  };
}

export const imperiumToken: Picture = {
  key: 'relic-token',
  width: 0.3,
  height: 0.3,
  paint(brush) {
    shadowed(brush, black(0.9), 0.04, 0.01, () => fill(brush, regular(6, 0.1), IMPERIUM));
    fill(brush, iconShape('imperial-crown', 0.13), '#1a2233');
  },
};

export function floater(icon: string, n: number, colour: string): Picture {
  return {
    key: `relic-floater ${icon} ${n}`,
    width: 0.9,
    height: 0.4,
    paint(brush) {
      const shape = iconShape(icon, 0.28, { x: 0.2, y: 0 });
      stroke(brush, shape, '#04070f', 0.07);
      fill(brush, shape, colour);
      lettering(brush, n > 0 ? `+${n}` : `−${-n}`, { x: -0.13, y: 0 }, 0.34, n > 0 ? '#fff' : '#ff9b90', 22);
    },
  };
}
