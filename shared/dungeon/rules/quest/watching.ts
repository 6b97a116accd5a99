import { derived } from '../../../core/memo.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import type { Moment, Trigger } from '../../model/scenario/trigger-schema.ts';
import type { DungeonState } from '../../model/state.ts';
import type { Step } from '../step.ts';
import { fire } from '../triggers.ts';
import { allHold } from './conditions.ts';

type Numbered = readonly (readonly [index: number, trigger: Trigger])[];

const byMoment = derived((_scenario: Scenario) => new Map<Moment, Numbered>());

/** It is asked for after every effect, so it is kept. */
export function triggersAt({ setup: { scenario } }: DungeonState, moment: Moment): Numbered {
  const known = byMoment(scenario);
  const found =
    known.get(moment) ?? [...scenario.triggers.entries()].filter(([, { when }]) => when === moment);
  known.set(moment, found);
  return found;
}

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
