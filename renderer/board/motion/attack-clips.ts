import type { AttackType } from '../../../shared/dungeon/model/content/vocabulary.ts';
import { ARROW, flamePicture, glintPicture, SLASH, trailPicture } from '../art/blows.ts';
import { around, TURN } from '../art/brush.ts';
import { flashPicture } from '../art/marks.ts';
import { hash } from '../art/noise.ts';
import { FIRE, IVORY } from '../art/palette.ts';
import { areaPiece } from '../art/regions.ts';
import { between, cellCentre, clamp, gap, heading, type Point } from '../geometry.ts';
import type { Piece } from '../stage/piece.ts';
import { arch, type Clip, lateFade, type Production } from './clip.ts';
import type { CueOf } from './figure-clips.ts';

const MAGIC = '#8fb8ff';
const LONGEST_TRAIL = 2.2;
const FIRE_MS = 1100;
/** The share of the fire's time that it takes to reach its farthest space. */
const FIRE_SPREAD = 0.35;

function trail(from: Point, head: Point, colour: string): Piece {
  const stretch = Math.min(LONGEST_TRAIL, gap(from, head));
  const angle = heading(from, head);
  return { picture: trailPicture(colour), at: around(head, angle, -stretch / 2), angle, stretch };
}

const STRIKES: Record<AttackType, (from: Point, to: Point, share: number) => Piece[]> = {
  melee: (from, to, share) => [
    { picture: SLASH, at: to, angle: heading(from, to) + (share - 0.5) * 2, alpha: arch(share) },
  ],
  ranged(from, to, share) {
    const at = between(from, to, share);
    return [
      trail(from, at, IVORY),
      { picture: ARROW, at, angle: heading(from, to), scale: 1 + arch(share) * 0.2 },
    ];
  },
  magic(from, to, share) {
    const at = between(from, to, share);
    return [
      { ...trail(from, at, MAGIC), scale: 1.4 },
      { picture: flashPicture(MAGIC), at, scale: 0.9 },
      { picture: glintPicture(MAGIC), at, angle: share * TURN, scale: 0.6 },
    ];
  },
};

/** Flames catch space by space outwards from `source`, then die down. */
function fireClip(area: readonly number[], source: Point, colour: string): Clip {
  const scorched = areaPiece(area, colour);
  const farthest = Math.max(1, ...area.map((cell) => gap(source, cellCentre(cell))));
  const flame = flamePicture(colour);
  return {
    length: FIRE_MS,
    effects: (share) => [
      { ...scorched, alpha: arch(share) },
      ...area.map((cell) => {
        const { x, y } = cellCentre(cell);
        const caughtAt = (gap(source, { x, y }) / farthest) * FIRE_SPREAD;
        const burnt = clamp((share - caughtAt) / (1 - FIRE_SPREAD), 0, 1);
        const flicker = Math.sin((burnt * 4 + hash(cell, 3)) * TURN);
        return {
          picture: flame,
          at: { x: x + (hash(cell, 4) - 0.5) * 0.3, y: y + 0.1 - burnt * 0.25 },
          angle: flicker * 0.15,
          scale: Math.sqrt(arch(burnt)) * (1.05 + hash(cell, 5) * 0.35 + flicker * 0.08),
          alpha: lateFade(burnt) * 0.9,
        };
      }),
    ],
  };
}

export function attackClip(cue: CueOf<'attack'>, { tableau, watch, linger }: Production): Clip {
  const { type, area } = cue;
  const actor = tableau.actors.get(cue.figureId);
  const [from, to] = [cellCentre(cue.from), cellCentre(cue.to)];
  const home = actor?.at ?? from;
  const lunge = type === 'melee' ? 0.4 : -0.12;
  const length = Math.min(480, 260 + gap(from, to) * 25);
  const isSweep = type === 'melee' && area.length > 1;
  // A breath starts beside whoever breathes it, where a blast is thrown first.
  const isBreath = !isSweep && area.length > 1 && gap(from, to) < 1.5;
  if (area.length > 1 && !isSweep) linger(fireClip(area, isBreath ? from : to, FIRE), isBreath ? 0 : length);
  tableau.blow = { from, to };
  watch([cue.to, cue.from]);

  function strike(share: number): Piece[] {
    if (isBreath) return [];
    if (!isSweep) return STRIKES[type](from, to, share);
    const angle = heading(from, to) + share * TURN;
    return [{ picture: SLASH, at: around(home, angle, 0.7), angle, scale: 1.4, alpha: arch(share) }];
  }

  return {
    length,
    pose(share) {
      if (actor) actor.at = around(home, heading(from, to), arch(share) * lunge);
    },
    effects: strike,
  };
}
