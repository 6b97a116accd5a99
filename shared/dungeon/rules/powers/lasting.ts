import { derived } from '../../../core/memo.ts';
import { isChange } from '../../model/powers/actions.ts';
import type { Change, NumberId } from '../../model/powers/changes.ts';
import type { LastingMoment } from '../../model/powers/schema.ts';
import { amountOf } from './amounts.ts';
import { allHold } from './conditions.ts';
import type { Context } from './context.ts';
import { abilityClauses, type HeldClause, isOwn, type Kit } from './kit.ts';

/** A change that holds just now, and what its amount is read from. */
export interface InForce {
  change: Change;
  context: Context;
}

type ByMoment = Record<LastingMoment, readonly HeldClause[]>;

export function byMoment(clauses: readonly HeldClause[]): ByMoment {
  const at = (moment: LastingMoment): HeldClause[] => clauses.filter(({ clause }) => clause.when === moment);
  return { always: at('always'), attacking: at('attacking'), defending: at('defending') };
}

/** A kit's lasting clauses: those that change their owner, and those that reach other figures. */
export const lastingIn = derived((kit: Kit): { own: ByMoment; radiant: ByMoment } => {
  const clauses = [...abilityClauses(kit.ranks), ...kit.lasting];
  return {
    own: byMoment(clauses.filter(({ clause }) => isOwn(clause))),
    radiant: byMoment(clauses.filter(({ clause }) => !isOwn(clause))),
  };
});

export function inForce(clauses: readonly HeldClause[], base: Context): InForce[] {
  const changes: InForce[] = [];
  for (const { clause, rank, item } of clauses) {
    const context = { ...base, rank, item };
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
