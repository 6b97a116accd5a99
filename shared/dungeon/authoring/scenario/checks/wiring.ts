import { errorAt, type Problem, warningAt } from '../../../../files/problem.ts';
import type { Scenario } from '../../../model/scenario/schema.ts';
import { partsOf } from '../../../model/scenario/trigger-parts.ts';
import type { Trigger } from '../../../model/scenario/trigger-schema.ts';
import { scenarioCause } from './causes.ts';
import { actionsOf } from './known-names.ts';

/**
 * Loops through doors can be told from the file alone, and the game cuts any other short. A tile is revealed once,
 * a timer waits for the round to end, and wanderers run out of figures.
 */
function* checkLoops(scenario: Scenario): Generator<Problem> {
  const repeating = scenario.triggers.filter(({ when, repeat }) => repeat && when === 'doorOpened');
  const shut = new Set(actionsOf(repeating, 'closeDoor').map(({ door }) => door));
  const reopened = new Map<Trigger, Set<string>>();
  for (const trigger of repeating) {
    const doors = actionsOf([trigger], 'openDoor').map(({ door }) => door);
    reopened.set(trigger, new Set(doors.filter((door) => shut.has(door))));
  }

  // A trigger that sets off no other is in no loop. Whatever is left once those are gone never stops.
  const looping = new Set(repeating);
  const setsOffAnother = (trigger: Trigger): boolean => {
    const doors = reopened.get(trigger) ?? new Set();
    return doors.size > 0 && [...looping].some(({ of }) => of === undefined || doors.has(of));
  };
  const findEnds = (): Trigger[] => [...looping].filter((trigger) => !setsOffAnother(trigger));
  for (let ends = findEnds(); ends.length > 0; ends = findEnds()) {
    for (const trigger of ends) looping.delete(trigger);
  }
  for (const trigger of looping) {
    yield errorAt(['triggers', scenario.triggers.indexOf(trigger)], scenarioCause('triggerLoop'));
  }
}

function* checkIdleParts(scenario: Scenario): Generator<Problem> {
  const pulls = scenario.triggers.filter(({ when }) => when === 'leverPulled').map(({ of }) => of);
  const goals = scenario.objectives.flatMap(({ goal }) => (goal.kind === 'lever' ? goal.lever : []));
  const read = scenario.triggers
    .flatMap(partsOf)
    .flatMap(({ value }) => ('lever' in value ? value.lever : []));
  const wired = new Set([...pulls, ...goals, ...read]);
  for (const [index, { id }] of scenario.levers.entries()) {
    if (!wired.has(id) && !wired.has(undefined))
      yield warningAt(['levers', index], scenarioCause('idleLever'));
  }
  const started = new Set<string | undefined>(
    actionsOf(scenario.triggers, 'start').map(({ hazard }) => hazard),
  );
  for (const [index, { id, waits }] of scenario.boulders.entries()) {
    if (waits && !started.has(id)) yield warningAt(['boulders', index], scenarioCause('idleBoulder'));
  }
}

/** How triggers set each other off, and what they leave unused. */
export function* checkWiring(scenario: Scenario): Generator<Problem> {
  yield* checkLoops(scenario);
  yield* checkIdleParts(scenario);
}
