import type { AbilityId } from '../../content/vocabulary.ts';
import { ranksOf } from '../figures/stats.ts';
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

export const hasTrait = (state: DungeonState, figure: Figure, name: keyof Ability): boolean =>
  hooksOf(state, [figure], name).length > 0;
