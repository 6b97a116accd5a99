import type { Message } from '../../../core/message.ts';
import type { Cell } from '../../../grid/cell.ts';
import type { Place } from '../../../grid/footprint.ts';
import type { Line, Lookout } from '../../board/sight.ts';
import type { AreaShape } from '../../board/templates.ts';
import type { AbilityDetail } from '../../model/effects.ts';
import type { MessageKey } from '../../model/messages/index.ts';
import type { DungeonState, Figure, Hero } from '../../model/state.ts';
import type { Arm } from '../attack/arm.ts';
import type { UnderWay } from '../attack/under-way.ts';
import type { Step } from '../step.ts';

/** Who has the ability, and how strongly. */
export interface Holder {
  state: DungeonState;
  owner: Figure;
  rank: number;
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
  shape: AreaShape;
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

/** The code of an ability that clauses cannot express. */
export interface Ability {
  area?: Area;
  knack?: Knack;
  /** Its owner's attack is about to be rolled. */
  beforeRoll?(step: Step, underWay: UnderWay, rank: number): void;
  turnEnding?(step: Step, owner: Figure): void;
  /** Its owner's attack dealt damage, and the victim lost `lost` life. */
  hit?(step: Step, attacker: Figure, victim: Figure, lost: number, shove: number): void;
  /** Its owner is a monster at 0 life, and is slain unless this restores it. */
  dying?(step: Step, monster: Figure, killer: Figure | null): void;
  /** Carries on after a question or a roll, from an `ability` effect. */
  resume?(step: Step, figure: Figure, detail?: AbilityDetail): void;
}
