import type { ActionOf, TriggerAction } from '../../../model/scenario/trigger-actions.ts';
import type { Step } from '../../step.ts';
import type { Situation } from '../targets.ts';

export type ActionRule<Action> = (step: Step, action: Action, situation: Situation) => void;
export type ActionRules = { [Kind in TriggerAction['kind']]: ActionRule<ActionOf<Kind>> };
export type SomeActionRules = Partial<ActionRules>;
