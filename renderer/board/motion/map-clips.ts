import { signPicture } from '../art/marks.ts';
import { smooth } from '../art/noise.ts';
import { FIRE, SEARCH, themeColour } from '../art/palette.ts';
import { treasurePicture } from '../art/props.ts';
import { areaPiece } from '../art/regions.ts';
import { baseCentre, between, boxOfCells, cellCentre, centreOf } from '../geometry.ts';
import { rollingOf } from '../scene/tableau.ts';
import { arch, type Clip, type Production, STILL } from './clip.ts';
import { burst, floatUp, ripple } from './effects.ts';
import type { CueOf } from './figure-clips.ts';

/** Fades the next view's map in, unless an earlier cue has done so. */
function fadeToNextMap({ tableau, next }: Production): Clip {
  const index = tableau.index.updatedTo(next.map);
  if (index === tableau.index) return STILL;
  const from = tableau.index;
  tableau.index = index;
  return {
    length: 480,
    handOver: 300,
    pose(share) {
      tableau.fading = share < 1 ? { from, share: smooth(share) } : null;
    },
  };
}

export function revealClip({ tileId }: CueOf<'reveal'>, production: Production): Clip {
  const clip = fadeToNextMap(production);
  production.widen(production.next.map.tiles.find(({ id }) => id === tileId)?.cells ?? []);
  return clip;
}

export function doorClip({ doorId, open }: CueOf<'door'>, { tableau, watch }: Production): Clip {
  watch([doorId >> 1]);
  return {
    length: 300,
    pose(share) {
      tableau.swings.set(doorId, smooth(open ? share : 1 - share));
    },
  };
}

export function searchClip({ cells }: CueOf<'search'>): Clip {
  if (cells.length === 0) return STILL;
  const area = areaPiece(cells, SEARCH);
  const box = boxOfCells(cells);
  const radius = Math.min(box.width, box.height) / 2;
  return {
    length: 520,
    handOver: 260,
    effects: (share) => [{ ...area, alpha: arch(share) }, ripple(centreOf(box), SEARCH, radius, share)],
  };
}

export function foundClip({ cells }: CueOf<'found'>, production: Production): Clip {
  production.watch(cells);
  const at = baseCentre(cells);
  const sign = signPicture('magnifying-glass', 0.6, SEARCH);
  return {
    ...fadeToNextMap(production),
    length: 700,
    effects: (share) => [ripple(at, SEARCH, 1.4, share), floatUp(sign, at, share)],
  };
}

export function trapClip({ cells }: CueOf<'trap'>, production: Production): Clip {
  production.watch(cells);
  return {
    ...fadeToNextMap(production),
    length: 520,
    effects: (share) => [
      ...cells.flatMap((cell) => burst(cellCentre(cell), FIRE, share)),
      ripple(baseCentre(cells), FIRE, 1.6, share),
    ],
  };
}

export function lootClip({ cells }: CueOf<'loot'>, { tableau }: Production): Clip {
  const taken = cells.flatMap((cell) => tableau.index.treasure.get(cell) ?? []);
  for (const cell of cells) tableau.looted.add(cell);
  return {
    length: 620,
    handOver: 160,
    effects: (share) => [
      ...burst(baseCentre(cells), themeColour('gold'), share),
      ...taken.map((thing) => floatUp(treasurePicture(thing), cellCentre(thing.cell), share)),
    ],
  };
}

const DUST = '#c9bda6';

export function rollerClip({ rollerId, cells }: CueOf<'roller'>, { tableau, next, watch }: Production): Clip {
  const arriving = next.map.rollers.find(({ id }) => id === rollerId);
  const rolling = tableau.rollers.get(rollerId) ?? (arriving && rollingOf({ ...arriving, cells }));
  if (!rolling) return STILL;
  tableau.rollers.set(rollerId, rolling);
  const { at: from, spin } = rolling;
  if (cells.length === 0) {
    return {
      length: 420,
      pose(share) {
        rolling.alpha = 1 - share;
      },
      effects: (share) => [...burst(from, DUST, share), ripple(from, DUST, 1.8, share)],
    };
  }
  watch(cells);
  return {
    length: rolling.roller.kind === 'boulder' ? 150 : 420,
    pose(share) {
      rolling.at = between(from, baseCentre(cells), share);
      rolling.spin = spin + share * 0.7;
    },
  };
}
