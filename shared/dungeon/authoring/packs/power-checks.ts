import { errorAt, type Path, type Problem } from '../../../files/problem.ts';
import { withAdvice } from '../../../files/suggest.ts';
import { misfitsIn, momentsFor } from '../../model/powers/fitting.ts';
import { type Clause, isByHand, type Power } from '../../model/powers/schema.ts';
import { packCause } from './causes.ts';

export function* checkClause(clause: Clause, path: Path, isOnItem: boolean): Generator<Problem> {
  for (const { path: inner, fault } of misfitsIn(clause, isOnItem)) {
    const cause = packCause(`power.${fault}`, { when: clause.when });
    const action = fault === 'moment' ? clause.does[Number(inner[1])] : undefined;
    yield errorAt([...path, ...inner], action ? withAdvice(cause, '', [...momentsFor(action)]) : cause);
  }
}

/** `path` is that of the card that has the powers. */
export function* checkPowers(
  powers: readonly Power[] | undefined,
  path: Path,
  isOnItem = false,
): Generator<Problem> {
  for (const [index, power] of (powers ?? []).entries()) {
    const place = [...path, 'powers', index];
    if (isByHand(power) && !power.text) yield errorAt(place, packCause('power.empty'));
    if (!isByHand(power) && power.limit) yield errorAt([...place, 'limit'], packCause('power.limit'));
    for (const [position, clause] of (power.clauses ?? []).entries())
      yield* checkClause(clause, [...place, 'clauses', position], isOnItem);
  }
}
