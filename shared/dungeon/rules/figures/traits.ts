import type { DungeonState, Figure } from '../../model/state.ts';
import { RESISTANCE_IDS, RESISTANCES, TRAIT_IDS, type Traits } from '../../model/traits.ts';
import { type HeldTraits, immunitiesOf, traitsOf } from '../abilities/held.ts';

const known = new WeakMap<HeldTraits, Traits>();

/** All that the board, the views and the bots know of a figure's powers. */
export function boardTraitsOf(state: DungeonState, figure: Figure): Traits {
  const held = traitsOf(state, figure);
  let traits = known.get(held);
  if (!traits) {
    const immunities = immunitiesOf(state, figure);
    traits = Object.fromEntries([
      ...TRAIT_IDS.filter((trait) => held[trait]).map((trait) => [trait, held[trait]] as const),
      ...RESISTANCE_IDS.filter((id) => immunities.has(RESISTANCES[id])).map((id) => [id, 1] as const),
    ]);
    known.set(held, traits);
  }
  return traits;
}
