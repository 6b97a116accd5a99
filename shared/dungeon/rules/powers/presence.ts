import type { NumberId } from '../../model/powers/changes.ts';
import type { LastingMoment } from '../../model/powers/schema.ts';
import { SELF } from '../../model/powers/targets.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { keptAtRest } from '../at-rest.ts';
import { isOnBoard } from '../figures/stats.ts';
import { type Context, contextFor } from './context.ts';
import { kitOf, type Lasting } from './kit.ts';
import { addedBy, type InForce, inForce, lastingIn } from './lasting.ts';
import { isAmong } from './targets.ts';

/** A figure on the board whose lasting clauses reach others. */
export interface Radiator {
  owner: Figure;
  clauses: Lasting;
}

export const radiatorsIn = keptAtRest((state): readonly Radiator[] => {
  const radiators: Radiator[] = [];
  const note = (owner: Figure): void => {
    const clauses = lastingIn(kitOf(state, owner)).radiant;
    if (clauses && isOnBoard(owner)) radiators.push({ owner, clauses });
  };
  for (const hero of state.heroes) note(hero);
  for (const monster of state.monsters) note(monster);
  return radiators;
});

function radiated(
  { owner, clauses }: Radiator,
  figure: Figure,
  moment: LastingMoment,
  base: Context,
): InForce[] {
  const context = { ...base, self: owner };
  const reaching = clauses[moment].filter(({ clause }) => isAmong(clause.whom ?? SELF, figure, context));
  return inForce(reaching, context);
}

/** What the lasting clauses of every figure on the board do to this one, which may be imagined on another space. */
export function radiatedOnto(figure: Figure, moment: LastingMoment, base: Context): InForce[] {
  const clauses = lastingIn(kitOf(base.state, figure)).radiant;
  const changes = clauses ? radiated({ owner: figure, clauses }, figure, moment, base) : [];
  for (const radiator of radiatorsIn(base.state)) {
    if (radiator.owner.id !== figure.id && radiator.clauses[moment].length > 0)
      changes.push(...radiated(radiator, figure, moment, base));
  }
  return changes;
}

const isRadiated = (state: DungeonState, number: NumberId): boolean =>
  radiatorsIn(state).some(({ clauses }) => clauses.numbers.includes(number));

function sumFor(state: DungeonState, figure: Figure, number: NumberId, byOthers: boolean): number {
  const { own, radiant } = lastingIn(kitOf(state, figure));
  let sum = 0;
  if (own.numbers.includes(number)) sum += addedBy(inForce(own.always, contextFor(state, figure)), number);
  if (byOthers || radiant?.numbers.includes(number))
    sum += addedBy(radiatedOnto(figure, 'always', contextFor(state, figure)), number);
  return sum;
}

/** What a figure's own powers, and those of the figures about it, add to one of its numbers. */
export const addedTo = (state: DungeonState, figure: Figure, number: NumberId): number =>
  sumFor(state, figure, number, isRadiated(state, number));

export function addedToAll(state: DungeonState, figures: readonly Figure[], number: NumberId): number {
  const byOthers = isRadiated(state, number);
  return figures.reduce((sum, figure) => sum + sumFor(state, figure, number, byOthers), 0);
}
