import type { AbilityId, AttackType } from '../../model/content/vocabulary.ts';
import type { DungeonState, Figure } from '../../model/state.ts';

export interface AttackFacts {
  type: AttackType;
  /** As `Attack.weapon` names it. */
  weapon: string | null;
  /** The ability whose template it lays. */
  area?: AbilityId | null | undefined;
}

/** All that a condition, an amount, a target or an action may read. */
export interface Context {
  state: DungeonState;
  /** The power's owner, or the figure that set a trigger off. It may be imagined on another space. */
  self: Figure | null;
  /** What the vocabulary calls the target. */
  other: Figure | null;
  attack: AttackFacts | null;
  /** The item that has the power. */
  item: string | null;
  rank: number;
  /** The life that the wound took. */
  lost: number;
}

export const contextFor = (state: DungeonState, self: Figure | null): Context => ({
  state,
  self,
  other: null,
  attack: null,
  item: null,
  rank: 1,
  lost: 0,
});
