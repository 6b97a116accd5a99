import type { Message } from '../../../../core/message.ts';
import type { Effect } from '../../../model/effects.ts';
import { message } from '../../../model/messages/index.ts';
import type { ActionOf, InstantAction } from '../../../model/powers/actions.ts';
import type { Answer } from '../../../model/powers/use.ts';
import type { Choice, Figure } from '../../../model/state.ts';
import { nameOf } from '../../figures/stats.ts';
import type { Step } from '../../step.ts';
import type { Context } from '../context.ts';

/** An action that is done to each figure of its clause. */
interface FigureRule<Action> {
  /** Why it would be of no use now. It reads only what the whole table knows. */
  refuse?(action: Action, figure: Figure, context: Context): Message | null;
  each(step: Step, action: Action, figure: Figure, context: Context): void;
  /** Carries on from the effects that `resuming` gave. */
  resume?(step: Step, action: Action, figure: Figure, answer: Answer): void;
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

export const resuming = (action: InstantAction, figure: Figure, answer: Answer): Effect[] => [
  { kind: 'power.resume', action, figureId: figure.id, answer },
];

type Topic = 'switchAction' | 'teleport' | 'changePotion' | 'retarget' | 'familiarBreath' | 'strike';

/** Asks the figure's player. */
export function askOf(step: Step, figure: Figure, topic: Topic, choices: Choice[]): void {
  const prompt = message(`ask.${topic}`, { who: nameOf(step.state, figure) });
  step.ask({ topic, side: figure.side, figureId: figure.id, prompt }, choices);
}
