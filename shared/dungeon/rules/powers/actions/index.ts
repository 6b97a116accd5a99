import { message } from '../../../model/messages/index.ts';
import type { InstantAction } from '../../../model/powers/actions.ts';
import { amountOf } from '../amounts.ts';
import { attackActions } from './attacks.ts';
import { belongingActions } from './belongings.ts';
import { familiarActions } from './familiar-breath.ts';
import { figureActions } from './figures.ts';
import { retargetActions } from './retarget.ts';
import type { ActionRule, ActionRules } from './rule.ts';
import { turnActions } from './turns.ts';

const RULES: ActionRules<InstantAction['kind']> = {
  ...figureActions,
  ...attackActions,
  ...retargetActions,
  ...familiarActions,
  ...turnActions,
  ...belongingActions,
  threat: {
    refuseOnce: ({ by }, context) =>
      context.state.threat === 0 && amountOf(by, context) <= 0 ? message('refuse.noChange') : null,
    once(step, { by }, context) {
      const { state } = step;
      state.threat = Math.max(0, state.threat + amountOf(by, context));
      step.log('log.threatNow', { threat: state.threat });
    },
  },
};

export const ruleOf = (action: InstantAction): ActionRule<InstantAction> =>
  RULES[action.kind] as ActionRule<InstantAction>;
