import { derived } from '../../../core/memo.ts';
import type { Ranks } from '../../model/cards.ts';
import type { AbilityId } from '../../model/content/vocabulary.ts';
import { isMeasured } from '../../model/powers/amounts.ts';
import type { PowerTrait } from '../../model/powers/changes.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { RESISTANCE_IDS, RESISTANCES, TRAIT_IDS } from '../../model/traits.ts';
import { amountOf } from '../powers/amounts.ts';
import { contextFor } from '../powers/context.ts';
import { abilityClauses, type HeldClause, type Kit, kitOf, type Nature } from '../powers/kit.ts';
import { inForce, lastingIn } from '../powers/lasting.ts';

export type HeldTraits = Nature['traits'];

/** Its traits and immunities are the same whatever happens in the game. */
const isSteady = ({ clause }: HeldClause): boolean =>
  clause.does.every((action) => {
    if (action.kind !== 'trait' && action.kind !== 'immune') return true;
    const amount = action.kind === 'trait' ? (action.amount ?? 1) : 1;
    return !clause.if?.length && (!isMeasured(amount) || amount.of === 'rank');
  });

export function natureOf(state: DungeonState, figure: Figure): Nature {
  const kit = kitOf(state, figure);
  return kit.steadyNature ?? natureFrom(state, figure, kit);
}

function natureFrom(state: DungeonState, figure: Figure, kit: Kit): Nature {
  const clauses = lastingIn(kit).own.always;
  const traits: Partial<Record<PowerTrait, number>> = {};
  const immunities = new Set<AbilityId>();
  for (const { change, context } of inForce(clauses, contextFor(state, figure))) {
    if (change.kind === 'immune') for (const ability of change.against) immunities.add(ability);
    if (change.kind !== 'trait') continue;
    // An amount below 0 takes a trait away.
    const rank = (traits[change.trait] ?? 0) + amountOf(change.amount ?? 1, context);
    if (rank > 0) traits[change.trait] = rank;
    else delete traits[change.trait];
  }
  const onBoard = Object.fromEntries([
    ...TRAIT_IDS.filter((trait) => traits[trait]).map((trait) => [trait, traits[trait]] as const),
    ...RESISTANCE_IDS.filter((id) => immunities.has(RESISTANCES[id])).map((id) => [id, 1] as const),
  ]);
  const nature = { traits, immunities, onBoard };
  if (clauses.every(isSteady)) kit.steadyNature = nature;
  return nature;
}

/** The rank of each trait that a figure's abilities and powers grant. */
export const traitsOf = (state: DungeonState, figure: Figure): HeldTraits => natureOf(state, figure).traits;

export const immunitiesOf = (state: DungeonState, figure: Figure): ReadonlySet<AbilityId> =>
  natureOf(state, figure).immunities;

export const sumOfRanks = (state: DungeonState, figure: Figure, trait: PowerTrait): number =>
  traitsOf(state, figure)[trait] ?? 0;

export const hasTrait = (state: DungeonState, figure: Figure, trait: PowerTrait): boolean =>
  sumOfRanks(state, figure, trait) > 0;

export const isImmune = (state: DungeonState, figure: Figure, ability: AbilityId): boolean =>
  immunitiesOf(state, figure).has(ability);

/** The traits that these abilities grant, such as a weapon's. */
export const traitsIn = derived(
  (ranks: Ranks): ReadonlySet<PowerTrait> =>
    new Set(
      abilityClauses(ranks)
        .flatMap(({ clause }) => clause.does)
        .flatMap((action) => (action.kind === 'trait' ? action.trait : [])),
    ),
);
