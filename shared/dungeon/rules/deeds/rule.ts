import type { Message } from '../../../core/message.ts';
import type { Deed } from '../../model/commands.ts';
import type { DungeonState, Figure, Hero } from '../../model/state.ts';
import type { Step } from '../step.ts';
import type { Price } from '../turns/allowance.ts';

export type DeedOf<Type extends Deed['type']> = Extract<Deed, { type: Type }>;

export interface Doer<Actor extends Figure = Figure> {
  state: DungeonState;
  /** On the place from which it would act, which may be the end of a walk that it has yet to make. */
  actor: Actor;
  /** The seat knows of secret doors that the heroes have not found. */
  seesSecrets: boolean;
}

/** Something that the active figure pays for from its turn. */
export interface DeedRule<Type extends Deed['type'], Actor extends Figure = Hero> {
  price: Price;
  /** Otherwise only heroes may do it. */
  monstersToo?: true;
  refuse(doer: Doer<Actor>, deed: DeedOf<Type>): Message | null;
  perform(step: Step, actor: Actor, deed: DeedOf<Type>): void;
}
