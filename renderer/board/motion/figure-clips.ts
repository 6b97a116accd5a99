import type { Cue } from '../../../shared/dungeon/model/events.ts';
import { smooth } from '../art/noise.ts';
import { themeColour } from '../art/palette.ts';
import { baseCentre, between, boxOfCells, cellCentre, gap } from '../geometry.ts';
import { actorOf } from '../scene/tableau.ts';
import { arch, type Clip, easeOut, type Production, STILL } from './clip.ts';
import { ripple } from './effects.ts';
import { entranceClip } from './entrance.ts';

export type CueOf<Kind extends Cue['kind']> = Cue & { kind: Kind };

const GAITS = {
  walk: { length: 130, lift: 0.06 },
  jump: { length: 320, lift: 0.4 },
  placed: { length: 260, lift: 0.15 },
};

export function stepClip({ figureId, cells, gait }: CueOf<'step'>, { tableau, watch }: Production): Clip {
  const actor = tableau.actors.get(figureId);
  if (!actor) return STILL;
  const [from, to] = [actor.at, baseCentre(cells)];
  actor.figure = { ...actor.figure, cells };
  watch(cells);
  if (gait === 'stairs') {
    return {
      length: 480,
      pose(share) {
        actor.at = share < 0.5 ? from : to;
        actor.alpha = 1 - arch(share);
        actor.scale = 1 - arch(share) * 0.5;
      },
    };
  }
  const { length, lift } = GAITS[gait];
  return {
    length,
    pose(share) {
      actor.at = between(from, to, gait === 'walk' ? share : smooth(share));
      actor.scale = 1 + arch(share) * lift;
    },
  };
}

export function appearClip({ figureId, cells }: CueOf<'appear'>, production: Production): Clip {
  const { tableau, next, watch, words } = production;
  const figure = next.figures.find(({ id }) => id === figureId);
  if (!figure) return STILL;
  const actor = actorOf({ ...figure, cells });
  tableau.actors.set(figureId, actor);
  if (figure.rank === 'boss') production.linger(entranceClip(boxOfCells(cells), words.text(figure.name)));
  watch(cells);
  return {
    length: 420,
    handOver: 130,
    pose(share) {
      actor.alpha = easeOut(share);
      actor.scale = 1.6 - easeOut(share) * 0.6;
    },
    effects: (share) => [ripple(baseCentre(cells), figure.colour ?? themeColour('danger'), 1.2, share)],
  };
}

export function familiarClip(
  { ownerId, id = ownerId, cell }: CueOf<'familiar'>,
  { tableau, watch }: Production,
): Clip {
  const familiar = tableau.familiars.get(id);
  if (!familiar) return STILL;
  const [from, to] = [familiar.at, cellCentre(cell)];
  watch([cell]);
  return {
    length: 160 + gap(from, to) * 60,
    pose(share) {
      familiar.at = between(from, to, smooth(share));
    },
  };
}
