import type { AttackType, DieId } from '../../content/vocabulary.ts';
import type { Cell } from '../../grid/cell.ts';
import type { DungeonState, Figure, Monster } from '../state.ts';
import type { Step } from '../step.ts';

/** Who has the ability, and how strongly. */
export interface Holder {
  state: DungeonState;
  owner: Figure;
  rank: number;
}

/** The numbers that abilities add to an attack. */
export interface Bonus {
  damage: number;
  range: number;
  surges: number;
  pierce: number;
  /** Points to share between range and damage. */
  sorcery: number;
  reach: number;
}

export interface Engagement {
  attacker: Figure;
  type: AttackType;
  /** Null while no victim is chosen. */
  victim: Figure | null;
}

/** One way to lay an area attack. `aim` is the cell that names it in a command. */
export interface Template {
  aim: Cell;
  cells: Cell[];
}

export type WoundSource = 'attack' | 'trap' | 'other';

/** The named moments that an ability may hook into. */
export interface Ability {
  /** Buying it again with surges adds to it. */
  stacks?: true;
  /** Crosses enemies and obstacles, and is unhurt by terrain. */
  flies?: true;
  /** The fatigue for which its owner may swap a placed order. */
  orderSwapCost?: number;
  /** Dice of which its owner may re-roll one, in an attack that is neither aimed nor dodged. */
  rerollsOneOf?: readonly DieId[];
  /** In its owner's attacks. */
  attacking?(bonus: Bonus, holder: Holder, engagement: Engagement): void;
  /** In anyone's attack, while its owner stands. */
  nearAttack?(bonus: Bonus, holder: Holder, engagement: Engagement): void;
  templates?(holder: Holder): Template[];
  /** Its owner's attack dealt damage, and the victim lost `lost` life. */
  hit?(step: Step, attacker: Figure, victim: Figure, lost: number): void;
  /** The wounds that an enemy takes for stepping onto these cells, or for spending a turn there. */
  harms?(holder: Holder, cells: readonly Cell[]): number;
  /** The last word on the wounds that its owner takes. */
  reduceWounds?(wounds: number, source: WoundSource): number;
  wounded?(step: Step, holder: Holder): void;
  /** Its owner is at 0 life, and is slain unless this restores it. */
  dying?(step: Step, monster: Monster): void;
  /** Carries on after a question or a roll, from an `ability` effect. */
  resume?(step: Step, figure: Figure): void;
  threatIncome?(rank: number): number;
  wandererCost?(rank: number): number;
}
