import type { AbilityId } from '../../content/vocabulary.ts';
import { ranksOf } from '../figures/ranks.ts';
import type { DungeonState, Figure } from '../state.ts';
import type { Ability, Holder } from './ability.ts';
import { ABILITIES } from './index.ts';

export interface Hooked<Name extends keyof Ability> extends Holder {
  id: AbilityId;
  hook: NonNullable<Ability[Name]>;
}

/** Those abilities of these figures that hook into one moment. */
export function hooksOf<Name extends keyof Ability>(
  state: DungeonState,
  owners: readonly Figure[],
  name: Name,
): Hooked<Name>[] {
  const hooks: Hooked<Name>[] = [];
  for (const owner of owners) {
    for (const [id, rank] of ranksOf(state, owner)) {
      const hook = ABILITIES[id][name];
      if (hook !== undefined) hooks.push({ state, owner, rank, id, hook });
    }
  }
  return hooks;
}

export function sumOfRanks(state: DungeonState, figure: Figure, name: keyof Ability): number {
  let sum = 0;
  for (const [id, rank] of ranksOf(state, figure)) {
    if (ABILITIES[id][name] !== undefined) sum += rank;
  }
  return sum;
}

export const hasTrait = (state: DungeonState, figure: Figure, name: keyof Ability): boolean =>
  sumOfRanks(state, figure, name) > 0;

export const isImmune = (state: DungeonState, figure: Figure, ability: AbilityId): boolean =>
  hooksOf(state, [figure], 'immuneTo').some(({ hook }) => hook.includes(ability));
