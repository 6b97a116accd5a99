import { type Cell, ORTHOGONALS, shift } from '../../../grid/cell.ts';
import { edgeBetween } from '../../../grid/edge.ts';
import { footprint, type Place, placeAt } from '../../../grid/footprint.ts';
import { isExplored, isShut, isWalledUp } from '../../board/ground.ts';
import { isFree, occupants } from '../../board/placement.ts';
import { holdsOn } from '../figures/holds.ts';
import { figureById, sizeOf } from '../figures/stats.ts';
import { tokenCount } from '../figures/tokens.ts';
import type { Ability, Holder, Template } from './ability.ts';

const SPACES_PER_MOVEMENT_POINT = 2;

function movementLeft({ state, owner }: Holder): number {
  const { turn } = state;
  // The leap is measured from where the figure stands, so no walk may come first in the same command.
  if (turn?.figureId !== owner.id || figureById(state, owner.id)?.place !== owner.place) return 0;
  const isStuck = tokenCount(owner, 'web') > 0 || holdsOn(state, owner).length > 0;
  return isStuck || turn.allowance?.exclusive.includes('movement') ? 0 : (turn.allowance?.movement ?? 0);
}

/** Straight jumps over figures and obstacles, to an empty space. */
function leapsOf(holder: Holder): (Template & { landing: Place })[] {
  const { state, owner } = holder;
  const longest = movementLeft(holder) * SPACES_PER_MOVEMENT_POINT;
  if (longest === 0) return [];
  const size = sizeOf(state, owner);
  const taken = occupants(state, owner.id);
  return ORTHOGONALS.flatMap((direction) => {
    const leaps: (Template & { landing: Place })[] = [];
    const crossed = new Set<Cell>();
    const isOpen = (cell: Cell): boolean => {
      const next = shift(cell, ...direction);
      return isExplored(state, next) && !isWalledUp(state, next) && !isShut(state, edgeBetween(cell, next));
    };
    let landing = owner.place;
    for (let spaces = 0; spaces < longest && footprint(size, landing).every(isOpen); spaces++) {
      landing = placeAt(shift(landing.cell, ...direction), landing.turned);
      for (const cell of footprint(size, landing)) crossed.add(cell);
      if (isFree(state, size, landing, taken))
        leaps.push({ cells: [...crossed], landing, sparesFriends: true });
    }
    return leaps;
  });
}

export const leap: Ability = {
  area: {
    aims: (holder) => leapsOf(holder).map(({ landing }) => landing.cell),
    templateAt: (holder, aim) => leapsOf(holder).find(({ landing }) => landing.cell === aim) ?? null,
  },
};
