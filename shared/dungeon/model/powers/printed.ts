import { derived } from '../../../core/memo.ts';
import { ranksAt } from '../cards.ts';
import type { AbilityRanks } from '../content/basics.ts';
import { ABILITY_ROWS } from './abilities.ts';
import type { PowerAction } from './actions.ts';
import { type Amount, isMeasured } from './amounts.ts';
import type { NumberId, PowerTrait } from './changes.ts';
import type { Power } from './schema.ts';

// What cards give with no condition, for where there is no game to ask: in town, and as a party is made.

export interface PrintedCard {
  abilities?: AbilityRanks | undefined;
  powers?: readonly Power[] | undefined;
}

const steadyActions = derived(
  ({ abilities, powers = [] }: PrintedCard): { action: PowerAction; rank: number }[] => {
    const clauses = [
      ...[...ranksAt(1, abilities)].flatMap(([id, rank]) =>
        ABILITY_ROWS[id].clauses.map((clause) => ({ clause, rank })),
      ),
      ...powers.flatMap((power) => (power.clauses ?? []).map((clause) => ({ clause, rank: 1 }))),
    ];
    return clauses
      .filter(
        ({ clause }) =>
          clause.when === 'always' && !clause.if?.length && (clause.whom?.kind ?? 'self') === 'self',
      )
      .flatMap(({ clause, rank }) => clause.does.map((action) => ({ action, rank })));
  },
);

/** At copper. A measure that needs a game counts as nothing. */
function printedAmount(amount: Amount, rank: number, meleeDice: number): number {
  if (!isMeasured(amount)) return typeof amount === 'number' ? amount : (amount[0] ?? 0);
  const known = amount.of === 'rank' ? rank : amount.of === 'meleeDice' ? meleeDice : null;
  return known === null ? 0 : known * (amount.times ?? 1) + (amount.plus ?? 0);
}

export const printedNumber = (cards: readonly PrintedCard[], to: NumberId, meleeDice = 0): number =>
  cards
    .flatMap((card) => steadyActions(card))
    .map(({ action, rank }) =>
      action.kind === 'add' && action.to === to ? printedAmount(action.amount, rank, meleeDice) : 0,
    )
    .reduce((sum, amount) => sum + amount, 0);

export const hasPrintedTrait = (cards: readonly PrintedCard[], trait: PowerTrait): boolean =>
  cards
    .flatMap((card) => steadyActions(card))
    .some(({ action }) => action.kind === 'trait' && action.trait === trait);
