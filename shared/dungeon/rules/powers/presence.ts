import type { NumberId } from '../../model/powers/changes.ts';
import type { LastingMoment } from '../../model/powers/schema.ts';
import { SELF } from '../../model/powers/targets.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { isOnBoard } from '../figures/stats.ts';
import { type Context, contextFor } from './context.ts';
import { kitOf } from './kit.ts';
import { addedBy, type InForce, inForce, lastingIn } from './lasting.ts';
import { isAmong } from './targets.ts';

/** What the lasting clauses of every figure on the board do to this one, which may be imagined on another space. */
export function radiatedOnto(figure: Figure, moment: LastingMoment, base: Context): InForce[] {
  const { state } = base;
  const changes: InForce[] = [];
  const radiateFrom = (owner: Figure): void => {
    const clauses = lastingIn(kitOf(state, owner)).radiant[moment];
    if (clauses.length === 0) return;
    const context = { ...base, self: owner };
    const reaching = clauses.filter(({ clause }) => isAmong(clause.whom ?? SELF, figure, context));
    changes.push(...inForce(reaching, context));
  };
  radiateFrom(figure);
  for (const side of [state.heroes, state.monsters]) {
    for (const owner of side) {
      if (owner.id !== figure.id && isOnBoard(owner)) radiateFrom(owner);
    }
  }
  return changes;
}

/** What a figure's own powers, and those of the figures about it, add to one of its numbers. */
export function addedTo(state: DungeonState, figure: Figure, number: NumberId): number {
  const context = contextFor(state, figure);
  const own = inForce(lastingIn(kitOf(state, figure)).own.always, context);
  return addedBy(own, number) + addedBy(radiatedOnto(figure, 'always', context), number);
}
