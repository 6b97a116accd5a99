import { glintPicture } from '../art/blows.ts';
import { around, TURN } from '../art/brush.ts';
import { captionPicture, signPicture } from '../art/marks.ts';
import { IVORY, themeColour } from '../art/palette.ts';
import { tokenPicture } from '../art/tokens.ts';
import { baseCentre, boxOfCells, heading, type Point } from '../geometry.ts';
import type { Piece } from '../stage/piece.ts';
import { arch, type Clip, easeOut, lateFade, type Production } from './clip.ts';
import { burst, floatUp, ripple } from './effects.ts';
import type { CueOf } from './figure-clips.ts';

const STEEL = '#c4d0e4';
const DUST = '#d9cfc0';
/** A figure reels for this long, and its number then floats on while play continues. */
const REEL_MS = 280;
const NUMBER_MS = 1200;
/** So many wounds make the largest number and the hardest jolt. */
const HEAVY_BLOW = 8;

export function missClip({ cells }: CueOf<'miss'>, { words, linger }: Production): Clip {
  const caption = captionPicture(words.miss, 0.7, IVORY);
  linger({ length: NUMBER_MS, effects: (share) => [floatUp(caption, baseCentre(cells), share)] });
  return { length: REEL_MS };
}

/** A shield stands over the figure and quivers, and rings spread from it as from a bell. */
function armourRinging(at: Point, share: number): Piece[] {
  const quiver = Math.sin(share * TURN * 7) * 0.22 * (1 - share) ** 2;
  const rings = [0, 0.15, 0.3].filter((delay) => share > delay);
  return [
    ...rings.map((delay) => ripple(at, STEEL, 1.3, Math.min(1, (share - delay) * 2))),
    { picture: signPicture('checked-shield', 0.8, STEEL), at, angle: quiver, alpha: lateFade(share) },
    { picture: glintPicture(STEEL), at: around(at, -TURN / 8, 0.3), alpha: Math.max(0, 1 - share * 4) },
  ];
}

function changeOfLife(at: Point, change: number): (share: number) => Piece[] {
  const isHurt = change < 0;
  const colour = themeColour(isHurt ? 'danger' : 'good');
  const weight = Math.min(1, Math.abs(change) / HEAVY_BLOW);
  const number = captionPicture(`${isHurt ? '−' : '+'}${Math.abs(change)}`, 0.9 + weight * 0.6, colour);
  return (share) => {
    const impact = Math.min(1, share * 3);
    const glint = { picture: glintPicture(colour), at, scale: 0.7 + weight, alpha: 1 - impact };
    return [...(isHurt ? [glint] : []), ...burst(at, colour, impact), floatUp(number, at, share)];
  };
}

export function lifeClip({ figureId, cells, change }: CueOf<'life'>, production: Production): Clip {
  const { tableau, watch, linger } = production;
  const actor = tableau.actors.get(figureId);
  if (actor) actor.life = Math.max(0, actor.life + change);
  watch(cells);
  const at = baseCentre(cells);
  linger({
    length: NUMBER_MS,
    effects: change === 0 ? (share) => armourRinging(at, share) : changeOfLife(at, change),
  });
  const away = heading(tableau.blow?.from ?? at, at);
  const jolt = change < 0 ? 0.12 + 0.2 * Math.min(1, -change / HEAVY_BLOW) : 0;
  return {
    length: REEL_MS,
    pose(share) {
      if (actor) actor.at = around(at, away, arch(easeOut(share)) * jolt);
    },
  };
}

export function slainClip({ figureId, cells }: CueOf<'slain'>, { tableau, next, linger }: Production): Clip {
  const actor = tableau.actors.get(figureId);
  const at = baseCentre(cells);
  if (actor) actor.life = 0;
  // A fallen hero stays where they lie.
  if (!actor || actor.figure.side === 'heroes')
    return { length: 420, effects: (share) => burst(at, DUST, share) };

  tableau.actors.delete(figureId);
  tableau.remains = next.remains.filter(
    (mark) =>
      tableau.remains.some((old) => String(old.cells) === String(mark.cells)) ||
      String(mark.cells) === String(cells),
  );
  const away = heading(tableau.blow?.from ?? at, at);
  const picture = tokenPicture(actor.figure, false);
  const { width } = boxOfCells(cells);
  linger({
    length: 800,
    effects(share) {
      const fall = easeOut(Math.min(1, share * 1.6));
      const side = Math.cos(away) < 0 ? -1 : 1;
      const toppled = {
        at: around(at, away, fall * 0.3),
        angle: (side * fall * TURN) / 4,
        stretch: 1 - fall * 0.3,
      };
      return [
        { picture, ...toppled, scale: 1 + arch(fall) * 0.15, alpha: Math.min(1, (1 - share) * 2) },
        ripple(at, DUST, width * 0.9, Math.max(0, share * 1.4 - 0.4)),
      ];
    },
  });
  return { length: 300, effects: (share) => burst(at, DUST, share) };
}
