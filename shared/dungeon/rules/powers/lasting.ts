import { isChange } from '../../model/powers/actions.ts';
import type { Change, NumberId } from '../../model/powers/changes.ts';
import { isLasting, type LastingMoment } from '../../model/powers/schema.ts';
import { amountOf } from './amounts.ts';
import { allHold } from './conditions.ts';
import type { Context } from './context.ts';
import { abilityClauses, type HeldClause, isOwn, type Kit, type Lasting } from './kit.ts';

/** A change that holds just now, and what its amount is read from. */
export interface InForce {
  change: Change;
  context: Context;
}

function byMoment(clauses: readonly HeldClause[]): Lasting {
  const at = (moment: LastingMoment): HeldClause[] => clauses.filter(({ clause }) => clause.when === moment);
  const numbers = at('always').flatMap(({ clause }) =>
    clause.does.flatMap((action) => (action.kind === 'add' ? action.to : [])),
  );
  return { always: at('always'), attacking: at('attacking'), defending: at('defending'), numbers };
}

function sorted(kit: Kit): { own: Lasting; radiant: Lasting | null } {
  const clauses = [...abilityClauses(kit.ranks), ...kit.lasting].filter(({ clause }) =>
    isLasting(clause.when),
  );
  const radiant = clauses.filter(({ clause }) => !isOwn(clause));
  return {
    own: byMoment(clauses.filter(({ clause }) => isOwn(clause))),
    radiant: radiant.length > 0 ? byMoment(radiant) : null,
  };
}

/** A kit's lasting clauses: those that change their owner, and those that reach other figures, if it has any. */
export function lastingIn(kit: Kit): ReturnType<typeof sorted> {
  kit.sorted ??= sorted(kit);
  return kit.sorted;
}

export function inForce(clauses: readonly HeldClause[], base: Context): InForce[] {
  const changes: InForce[] = [];
  for (const { clause, rank, item } of clauses) {
    const { state, self, other, attack, lost } = base;
    const context: Context = { state, self, other, attack, item, rank, lost };
    if (!allHold(clause.if, context)) continue;
    for (const change of clause.does) {
      if (isChange(change)) changes.push({ change, context });
    }
  }
  return changes;
}

export function addedBy(changes: readonly InForce[], to: NumberId): number {
  let sum = 0;
  for (const { change, context } of changes) {
    if (change.kind === 'add' && change.to === to) sum += amountOf(change.amount, context);
  }
  return sum;
}
