import type { Line } from '../../../shared/dungeon/board/sight.ts';
import type { DungeonView, FigureView } from '../../../shared/dungeon/view/schema.ts';
import type { Cell } from '../../../shared/grid/cell.ts';
import { pointAlong } from '../../../shared/grid/sight.ts';
import { black, fade, fill, type Picture, slab, stroke } from '../art/brush.ts';
import { signPicture } from '../art/marks.ts';
import { FIRE, IVORY, themeColour } from '../art/palette.ts';
import { areaPiece } from '../art/regions.ts';
import { boxOfCells, cellCentre } from '../geometry.ts';
import { type Marks, NO_MARKS } from '../scene/offer-marks.ts';
import { frame, halo, sightLine } from '../scene/preview.ts';
import { type Exposure, reachOfMonster } from './outlook.ts';

/** How strongly a space is hatched that can barely be hit. */
const FAINTEST = 0.25;

/** Stripes that join up from one space to the next. */
export const STRUCK: Picture = {
  key: 'struck',
  width: 1,
  height: 1,
  paint(brush) {
    const colour = themeColour('danger');
    const stripes = new Path2D();
    for (const offset of [-1, -0.5, 0, 0.5, 1])
      stripes.addPath(new Path2D(`M${offset - 1} 1L${offset + 1} -1`));
    fill(brush, slab(-0.5, -0.5, 1, 1), fade(colour, 0.1));
    stroke(brush, stripes, black(0.18), 0.07);
    stroke(brush, stripes, fade(colour, 0.6), 0.035);
  },
};

/** An outline round where a monster could walk, and stripes where it could strike, stronger for a surer hit. */
export function monsterMarks(view: DungeonView, monster: FigureView | undefined): Marks {
  const found = reachOfMonster(view, monster);
  if (!found) return NO_MARKS;
  const stripes = found.strikes.map(([cell, hit]) => ({
    picture: STRUCK,
    at: cellCentre(cell),
    alpha: Math.min(1, FAINTEST + hit),
  }));
  return { under: [...stripes, ...(found.reach.length > 0 ? [areaPiece(found.reach, FIRE)] : [])], over: [] };
}

/** A sign on each enemy that could hit. */
export function exposureMarks(exposure: Exposure | null): Marks {
  const attackers = exposure?.perils.map(({ attacker }) => attacker) ?? [];
  return {
    under: attackers.map((attacker) => halo(attacker, FIRE)),
    over: attackers.map(({ cells }) => {
      const { x, y, width } = boxOfCells(cells);
      return { picture: signPicture('crossed-swords', 0.36, FIRE), at: { x: x + width / 2, y: y + 0.02 } };
    }),
  };
}

export function sightMarks(from: Cell, seen: readonly Cell[]): Marks {
  if (seen.length === 0) return NO_MARKS;
  return {
    under: [areaPiece(seen, IVORY), frame(boxOfCells([from]), IVORY)],
    over: [{ picture: signPicture('semi-closed-eye', 0.5, IVORY), at: cellCentre(from) }],
  };
}

export function rulerMarks(from: Cell, line: Line | null): Marks {
  const ends = [from, ...(line ? [line.to] : [])].map((cell) => frame(boxOfCells([cell]), IVORY));
  if (!line) return { under: ends, over: [] };
  const blockedAt = line.blockedAt === null ? null : pointAlong(line.from, line.to, line.blockedAt);
  return { under: ends, over: sightLine({ line: { ...line, blockedAt } }) };
}
