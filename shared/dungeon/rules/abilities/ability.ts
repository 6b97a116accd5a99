import type { Message } from '../../../core/message.ts';
import type { Cell } from '../../../grid/cell.ts';
import type { Place } from '../../../grid/footprint.ts';
import type { Line, Lookout } from '../../board/sight.ts';
import type { AbilityId, AttackType, DieId } from '../../model/content/vocabulary.ts';
import type { AbilityDetail } from '../../model/effects.ts';
import type { MessageKey } from '../../model/messages/index.ts';
import type { DungeonState, Figure, Hero, Monster } from '../../model/state.ts';
import type { OrderKind } from '../../model/vocabulary.ts';
import type { Arm } from '../attack/arm.ts';
import type { UnderWay } from '../attack/under-way.ts';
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

/** One way to lay an attack on several figures. */
export interface Template {
  cells: Cell[];
  /** The line along which the roll's range must reach. Without one, range is ignored. */
  line?: Line;
  /** It spreads from this cell, and spares not even the attacker. */
  centre?: Cell;
  sparesFriends?: true;
  /** Where the attacker comes down. */
  landing?: Place;
}

export interface Area {
  /** The cells worth naming in a command. */
  aims(holder: Holder): Cell[];
  templateAt(holder: Holder, aim: Cell, arm: Arm, lookout: Lookout): Template | null;
}

/** Something that a hero does in its turn, by choice. */
export interface Knack {
  icon: string;
  label: MessageKey;
  detail: MessageKey;
  /** It is offered only until the action is declared. */
  atTurnStart?: true;
  refuse(state: DungeonState, hero: Hero): Message | null;
  use(step: Step, hero: Hero): void;
}

/** Nothing lessens `exact` wounds. A `tail` is what an attack adds after its wounds, and only a ward lessens it. */
export type WoundSource = 'attack' | 'trap' | 'other' | 'tail' | 'exact';

/** The named moments that an ability may hook into. */
export interface Ability {
  /** Buying it again with surges adds to it. */
  stacks?: true;
  /** Crosses enemies and obstacles, and is unhurt by terrain. */
  flies?: true;
  treadsIce?: true;
  /** Only adjacent attackers affect it, and it blocks no sight. */
  cloaks?: true;
  /** No melee attack from an adjacent space affects it. */
  ghostly?: true;
  /** Attacks on it add the stealth die. */
  stealthy?: true;
  /** An attack on it misses unless as many surges as its rank are spent on that. */
  frightens?: true;
  /** It holds as many enemies as its rank. */
  grapples?: true;
  worsensTraps?: true;
  /** It has as many more attacks as its rank. */
  attacksAgain?: true;
  /** The overlord picks as many of its dice as its rank. */
  picksDice?: true;
  picksFeats?: true;
  /** A monster that its attack leaves with no more life than its rank gives up. */
  takesSurrender?: true;
  /** Each surge of its attack gives this, and 1 threat. */
  perSurge?: Pick<Bonus, 'damage' | 'range'>;
  immuneTo?: readonly AbilityId[];
  forbidsOrder?: OrderKind;
  /** Dice of which its owner may have an attacker re-roll one, in an attack that is neither aimed nor dodged. */
  spoilsOneOf?: readonly DieId[];
  /** The fatigue for which its owner may swap a placed order. */
  orderSwapCost?: number;
  /** Dice of which its owner may re-roll one, in an attack that is neither aimed nor dodged. */
  rerollsOneOf?: readonly DieId[];
  /** In its owner's attacks. */
  attacking?(bonus: Bonus, holder: Holder, engagement: Engagement): void;
  /** In anyone's attack, while its owner stands. */
  nearAttack?(bonus: Bonus, holder: Holder, engagement: Engagement): void;
  area?: Area;
  knack?: Knack;
  /** The dice of its owner's attack, with what it adds. */
  addDice?(dice: readonly DieId[], holder: Holder, victims: readonly Figure[]): DieId[];
  /** Its owner's attack is about to be rolled. */
  beforeRoll?(step: Step, underWay: UnderWay, rank: number): void;
  turnStarted?(step: Step, holder: Holder): void;
  overlordTurnStarted?(step: Step, hero: Hero): void;
  turnEnding?(step: Step, holder: Holder): void;
  slainBy?(step: Step, killer: Hero): void;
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
  resume?(step: Step, figure: Figure, detail?: AbilityDetail): void;
  threatIncome?(rank: number): number;
  wandererCost?(rank: number): number;
}
