import type { EffectOf } from '../../../model/effects.ts';
import type { TriggerAction } from '../../../model/scenario/trigger-actions.ts';
import { figureById } from '../../figures/stats.ts';
import type { Step } from '../../step.ts';
import { branchingActions } from './branching.ts';
import { dungeonActions } from './dungeon.ts';
import { figureActions } from './figures.ts';
import type { ActionRule, ActionRules } from './rule.ts';

/** The compiler asks here for the rule of each new action. */
const RULES: ActionRules = { ...dungeonActions, ...figureActions, ...branchingActions };

export function runTriggerAction(step: Step, { action, actorId }: EffectOf<'trigger'>): void {
  const { state } = step;
  const rule = RULES[action.kind] as ActionRule<TriggerAction>;
  rule(step, action, { state, actor: figureById(state, actorId) ?? null });
}
