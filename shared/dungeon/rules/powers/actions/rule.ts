import type { Message } from '../../../../core/message.ts';
import type { ActionOf, InstantAction } from '../../../model/powers/actions.ts';
import type { Figure } from '../../../model/state.ts';
import type { Step } from '../../step.ts';
import type { Context } from '../context.ts';

/** An action that is done to each figure of its clause. */
interface FigureRule<Action> {
  /** Why it would be of no use now. It reads only what the whole table knows. */
  refuse?(action: Action, figure: Figure, context: Context): Message | null;
  each(step: Step, action: Action, figure: Figure, context: Context): void;
}

/** An action that is done once, whoever its clause names. */
interface TableRule<Action> {
  refuseOnce?(action: Action, context: Context): Message | null;
  once(step: Step, action: Action, context: Context): void;
}

export type ActionRule<Action> = FigureRule<Action> | TableRule<Action>;
export type ActionRules<Kinds extends InstantAction['kind']> = {
  [Kind in Kinds]: ActionRule<ActionOf<Kind>>;
};
