import type { AttackType, DieId } from '../../../shared/dungeon/model/content/vocabulary.ts';
import { around, TURN } from '../art/brush.ts';
import { ARROW, captionPicture, flashPicture, SLASH, signPicture } from '../art/marks.ts';
import { FIRE, IVORY, themeColour } from '../art/palette.ts';
import { areaPiece } from '../art/regions.ts';
import { baseCentre, between, cellCentre, gap, heading, type Point } from '../geometry.ts';
import type { Piece } from '../stage/piece.ts';
import { arch, type Clip, easeOut, lateFade, type Production, STILL } from './clip.ts';
import { burst, floatUp } from './effects.ts';
import type { CueOf } from './figure-clips.ts';

const MAGIC = '#8fb8ff';

const STRIKES: Record<AttackType, (from: Point, to: Point, share: number) => Piece[]> = {
  melee: (from, to, share) => [
    { picture: SLASH, at: to, angle: heading(from, to) + (share - 0.5) * 1.6, alpha: arch(share) },
  ],
  ranged: (from, to, share) => [{ picture: ARROW, at: between(from, to, share), angle: heading(from, to) }],
  magic: (from, to, share) =>
    [3, 2, 1, 0].map((lag) => ({
      picture: flashPicture(MAGIC),
      at: between(from, to, Math.max(0, share - lag * 0.06)),
      scale: 0.6 - lag * 0.11,
    })),
};

export function attackClip(cue: CueOf<'attack'>, { tableau, watch }: Production): Clip {
  const actor = tableau.actors.get(cue.figureId);
  const [from, to] = [cellCentre(cue.from), cellCentre(cue.to)];
  const home = actor?.at ?? from;
  const lunge = cue.type === 'melee' ? 0.35 : -0.1;
  const blast = cue.area.length > 1 ? [areaPiece(cue.area, FIRE)] : [];
  watch([cue.to, cue.from]);
  return {
    length: Math.min(480, 260 + gap(from, to) * 25),
    pose(share) {
      if (actor) actor.at = around(home, heading(from, to), arch(share) * lunge);
    },
    effects: (share) => [
      ...blast.map((piece) => ({ ...piece, alpha: arch(share) })),
      ...STRIKES[cue.type](from, to, share),
    ],
  };
}

const DIE_COLOURS: Record<DieId, string> = {
  red: '#e2574c',
  blue: '#5b93ea',
  white: '#f4f1e8',
  green: '#58b972',
  yellow: '#f0d04e',
  black: '#6c6f7c',
  silver: '#c3cad6',
  gold: '#dca63a',
  stealth: '#8d82bd',
};

/** The dice tumble above whoever is acting. The panel shows their faces. */
export function rollClip({ dice }: CueOf<'roll'>, { tableau, next }: Production): Clip {
  const roller = tableau.actors.get((tableau.view.turn ?? next.turn)?.figureId ?? '');
  if (!roller) return STILL;
  const { x, y } = roller.at;
  return {
    length: 520,
    handOver: 340,
    effects: (share) =>
      dice.map(({ die }, place) => ({
        picture: signPicture('perspective-dice-six-faces-random', 0.6, DIE_COLOURS[die]),
        at: {
          x: x + (place - (dice.length - 1) / 2) * 0.58 * easeOut(share),
          y: y - 0.95 * easeOut(share) - Math.abs(arch(share * 2)) * 0.25 * (1 - share),
        },
        angle: (1 - easeOut(share)) * TURN * (place % 2 === 0 ? 1 : -1),
        alpha: lateFade(share),
      })),
  };
}

export function missClip({ cells }: CueOf<'miss'>, { words }: Production): Clip {
  const caption = captionPicture(words.miss, 0.55, IVORY);
  return { length: 700, handOver: 300, effects: (share) => [floatUp(caption, baseCentre(cells), share)] };
}

export function lifeClip({ figureId, cells, change }: CueOf<'life'>, { tableau, watch }: Production): Clip {
  const actor = tableau.actors.get(figureId);
  if (actor) actor.life = Math.max(0, actor.life + change);
  watch(cells);
  const at = baseCentre(cells);
  const hurt = change < 0;
  const colour = change === 0 ? '#c4d0e4' : themeColour(hurt ? 'danger' : 'good');
  const label =
    change === 0
      ? signPicture('checked-shield', 0.6, colour)
      : captionPicture(`${hurt ? '−' : '+'}${Math.abs(change)}`, 0.8, colour);
  return {
    length: 750,
    handOver: 280,
    effects: (share) => [...burst(at, colour, Math.min(1, share * 2)), floatUp(label, at, share)],
  };
}
