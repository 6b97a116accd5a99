import type { Step } from '../step.ts';
import { fire } from '../triggers.ts';
import { allHold } from './conditions.ts';
import { triggersAt } from './moments.ts';

/** Fires the `conditionsMet` triggers whose conditions have come to hold. Gives false if there is none. */
export function noticeConditions(step: Step): boolean {
  const { state } = step;
  const watching = triggersAt(state, 'conditionsMet');
  if (watching.length === 0) return false;
  const met = watching.filter(
    ([index, trigger]) => !state.firedTriggers.includes(index) && allHold(trigger.if, { state, actor: null }),
  );
  const fresh = met.filter(([index]) => !state.triggersMet?.includes(index));
  state.triggersMet = met.map(([index]) => index);
  for (const [index, trigger] of fresh) fire(step, trigger, index, null);
  return fresh.length > 0;
}
