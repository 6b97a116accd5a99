import type { Effect } from '../model/effects.ts';
import type { TriggerTrace } from '../model/quest-state.ts';
import { isFirstVersion, newThingIn } from '../model/scenario/first-version.ts';
import { actionsIn } from '../model/scenario/trigger-parts.ts';
import type { Moment, Trigger, TriggerAction } from '../model/scenario/trigger-schema.ts';
import type { DungeonState, Figure } from '../model/state.ts';
import { activeFigure } from './figures/stats.ts';
import { holds } from './quest/conditions.ts';
import { triggersAt } from './quest/moments.ts';
import type { Step } from './step.ts';

export { counterValue } from './quest/conditions.ts';
export { regionCells } from './quest/targets.ts';

/** How much triggers may do before a player acts again. An action counts 1, and one that may stop the game to ask, more. */
const MOST_WORK = 600;
const WORK_OF_ASKING = 30;
const ASKING: readonly TriggerAction['kind'][] = ['choose', 'pick', 'roll', 'give'];

export function actionEffects(actions: readonly TriggerAction[], actor: Figure | null): Effect[] {
  return actions.map((action) => {
    const readsActor = actor && !isFirstVersion({ role: 'action', value: action });
    return { kind: 'trigger', action, ...(readsActor && { actorId: actor.id }) };
  });
}

export function noteTrace(
  state: DungeonState,
  index: number,
  change: (trace: TriggerTrace) => Partial<TriggerTrace>,
): void {
  const trace = state.trace?.[index];
  if (trace) state.trace = state.trace?.with(index, { ...trace, ...change(trace) });
}

export const noteFiring = (state: DungeonState, index: number): void =>
  noteTrace(state, index, ({ fired }) => ({ fired: fired + 1, lastRound: state.round, miss: null }));

/** Only a trigger that repeats can be part of a loop, and the checks refuse every loop that version 1 can make. */
function affordWork(step: Step, trigger: Trigger): boolean {
  const { state } = step;
  if (!trigger.repeat || !newThingIn(trigger)) return true;
  const done = state.triggerWork ?? 0;
  if (done > MOST_WORK) return false;
  if (done === MOST_WORK) {
    step.log('log.triggersStopped');
    state.triggerWork = done + 1;
    return false;
  }
  const work = actionsIn(trigger).reduce(
    (sum, { kind }) => sum + (ASKING.includes(kind) ? WORK_OF_ASKING : 1),
    0,
  );
  state.triggerWork = Math.min(MOST_WORK, done + work);
  return true;
}

export function fire(step: Step, trigger: Trigger, index: number, actor: Figure | null): void {
  const { state } = step;
  if (!affordWork(step, trigger)) return;
  if (!trigger.repeat) state.firedTriggers = [...state.firedTriggers, index];
  noteFiring(state, index);
  step.queue(...actionEffects(trigger.then, actor));
}

/**
 * Fires the scenario's triggers that wait for this moment. All conditions are read before any action runs.
 * Whoever is playing a turn is the one who acted, unless `actor` names another.
 */
export function announce(step: Step, moment: Moment, subject?: string, actor?: Figure | null): void {
  const { state } = step;
  for (const [index, trigger] of triggersAt(state, moment)) {
    if (trigger.of !== undefined && trigger.of !== subject) continue;
    const miss = (condition: number | null): void =>
      noteTrace(state, index, () => ({ miss: { round: state.round, condition } }));
    if (state.firedTriggers.includes(index)) {
      miss(null);
      continue;
    }
    const situation = { state, actor: actor === undefined ? (activeFigure(state) ?? null) : actor };
    const failing = trigger.if.findIndex((condition) => !holds(condition, situation));
    if (failing < 0) fire(step, trigger, index, situation.actor);
    else miss(failing);
  }
}
