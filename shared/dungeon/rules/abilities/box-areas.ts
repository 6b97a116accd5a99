import { type Cell, cellsAround, distance } from '../../../grid/cell.ts';
import { areAdjacent, isExplored } from '../../board/ground.ts';
import { groundOf } from '../../board/state-ground.ts';
import { burst } from '../../board/templates.ts';
import { cellsOf, enemiesOf, standingFigures } from '../figures/stats.ts';
import type { Area, Holder } from './ability.ts';

/** Every enemy within its rank of the attacker, with the sight of a Blast. */
export const nova: Area = {
  shape: 'burst',
  aims: ({ owner }) => [owner.place.cell],
  templateAt: ({ state, owner, rank }, aim) =>
    aim === owner.place.cell ? { cells: burst(groundOf(state), aim, rank), sparesFriends: true } : null,
};

/** Of the trios of spaces that hold this one and all touch, the one with the most enemies and the fewest friends. */
function bestTrio({ state, owner }: Holder, aim: Cell): Cell[] {
  const touch = (a: Cell, b: Cell): boolean => distance(a, b) === 1 && areAdjacent(state, [a], [b]);
  const beside = cellsAround(aim, 1).filter((cell) => isExplored(state, cell) && touch(aim, cell));
  const near = standingFigures(state).filter(({ id }) => id !== owner.id);
  const merit = (cells: Cell[]): number =>
    near
      .filter((figure) => cellsOf(state, figure).some((cell) => cells.includes(cell)))
      .reduce((sum, { side }) => sum + (side === owner.side ? -2 : 1), 0);
  const trios = beside.flatMap((second) =>
    beside.filter((third) => third > second && touch(second, third)).map((third) => [aim, second, third]),
  );
  return trios.reduce((best, trio) => (merit(trio) > merit(best) ? trio : best), trios[0] ?? [aim]);
}

/** Three spaces that touch one another. Sight and range are those of the one that is named. */
export const fork: Area = {
  shape: 'burst',
  aims: ({ state, owner }) => enemiesOf(state, owner).flatMap((enemy) => cellsOf(state, enemy)),
  templateAt(holder, aim, _arm, lookout) {
    const { state, owner } = holder;
    if (!isExplored(state, aim)) return null;
    const line = lookout.bestLine(cellsOf(state, owner), [aim]);
    return line.blockedAt === null ? { cells: bestTrio(holder, aim), line } : null;
  },
};
