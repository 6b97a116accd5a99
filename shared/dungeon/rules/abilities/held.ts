import { derived } from '../../../core/memo.ts';
import type { Ranks } from '../../model/cards.ts';
import type { AbilityId } from '../../model/content/vocabulary.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { ranksOf } from '../figures/ranks.ts';
import type { Ability, Holder } from './ability.ts';
import { ABILITIES } from './index.ts';

export interface Hooked<Name extends keyof Ability> extends Holder {
  id: AbilityId;
  hook: NonNullable<Ability[Name]>;
}

type Ranked = readonly { id: AbilityId; rank: number }[];

const NONE: Ranked = [];

/** A figure's abilities by each moment that they hook into. */
const byMoment = derived((ranks: Ranks) => {
  const moments = new Map<string, Ranked>();
  for (const [id, rank] of ranks) {
    for (const name of Object.keys(ABILITIES[id]))
      moments.set(name, [...(moments.get(name) ?? []), { id, rank }]);
  }
  return moments;
});

const hookedInto = (state: DungeonState, figure: Figure, name: keyof Ability): Ranked =>
  byMoment(ranksOf(state, figure)).get(name) ?? NONE;

/** Those abilities of these figures that hook into one moment. */
export function hooksOf<Name extends keyof Ability>(
  state: DungeonState,
  owners: readonly Figure[],
  name: Name,
): Hooked<Name>[] {
  const hooks: Hooked<Name>[] = [];
  for (const owner of owners) {
    for (const { id, rank } of hookedInto(state, owner, name)) {
      const hook = ABILITIES[id][name];
      if (hook !== undefined) hooks.push({ state, owner, rank, id, hook });
    }
  }
  return hooks;
}

export function sumOfRanks(state: DungeonState, figure: Figure, name: keyof Ability): number {
  let sum = 0;
  for (const { rank } of hookedInto(state, figure, name)) sum += rank;
  return sum;
}

export const hasTrait = (state: DungeonState, figure: Figure, name: keyof Ability): boolean =>
  sumOfRanks(state, figure, name) > 0;

export const isImmune = (state: DungeonState, figure: Figure, ability: AbilityId): boolean =>
  hooksOf(state, [figure], 'immuneTo').some(({ hook }) => hook.includes(ability));
