import type { Place } from '../../../grid/footprint.ts';
import { leapsFrom } from '../../board/templates.ts';
import { moverOf } from '../board.ts';
import { holdsOn } from '../figures/holds.ts';
import { figureById } from '../figures/stats.ts';
import { tokenCount } from '../figures/tokens.ts';
import type { Ability, Holder, Template } from './ability.ts';

function movementLeft({ state, owner }: Holder): number {
  const { turn } = state;
  // The leap is measured from where the figure stands, so no walk may come first in the same command.
  if (turn?.figureId !== owner.id || figureById(state, owner.id)?.place !== owner.place) return 0;
  const isStuck = tokenCount(owner, 'web') > 0 || holdsOn(state, owner).length > 0;
  return isStuck || turn.allowance?.exclusive.includes('movement') ? 0 : (turn.allowance?.movement ?? 0);
}

function leapsOf(holder: Holder): (Template & { landing: Place })[] {
  const { state, owner } = holder;
  const movement = movementLeft(holder);
  if (movement === 0) return [];
  return leapsFrom(moverOf(state, owner), owner.place, movement).map((leap) => ({
    ...leap,
    sparesFriends: true,
  }));
}

export const leap: Ability = {
  area: {
    shape: 'leap',
    aims: (holder) => leapsOf(holder).map(({ landing }) => landing.cell),
    templateAt: (holder, aim) => leapsOf(holder).find(({ landing }) => landing.cell === aim) ?? null,
  },
};
