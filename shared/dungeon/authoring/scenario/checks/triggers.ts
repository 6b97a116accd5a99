import { errorAt, type Path, type Problem } from '../../../../files/problem.ts';
import { objectsOf } from '../../../model/scenario/object-schema.ts';
import type { Scenario } from '../../../model/scenario/schema.ts';
import { fitsTrigger, hasActor, OBJECT_NEEDS, suitsMoment } from '../../../model/scenario/trigger-fitting.ts';
import { partsOf, type TriggerPart } from '../../../model/scenario/trigger-parts.ts';
import { SUBJECTS, type Trigger } from '../../../model/scenario/trigger-schema.ts';
import { scenarioCause } from './causes.ts';
import type { KnownNames } from './known-names.ts';

export function* checkRange(
  min: number | undefined,
  max: number | undefined,
  path: Path,
): Generator<Problem> {
  if (min === undefined || max === undefined || min <= max) return;
  yield errorAt(path, scenarioCause('emptyRange', { min, max }));
}

export function* checkTrigger(trigger: Trigger, path: Path, names: KnownNames): Generator<Problem> {
  const subject = SUBJECTS[trigger.when];
  if (subject) yield* names.check(subject, trigger.of, [...path, 'of']);
  else if (trigger.of !== undefined) {
    yield errorAt([...path, 'of'], scenarioCause('needlessOf', { name: trigger.when }));
  }

  if (trigger.when === 'button' && !trigger.name) yield errorAt(path, scenarioCause('namelessButton'));
  if (trigger.when !== 'button' && trigger.cost)
    yield errorAt([...path, 'cost'], scenarioCause('needlessCost'));
  for (const part of partsOf(trigger)) {
    const at = [...path, ...part.path];
    const { value } = part;
    yield* names.checkFields(value, at);
    if ('atLeast' in value && 'atMost' in value) yield* checkRange(value.atLeast, value.atMost, at);
    yield* checkFit(trigger, part, at);
  }
}

function* checkFit(trigger: Trigger, part: TriggerPart, at: Path): Generator<Problem> {
  const { when } = trigger;
  const readsActor = part.value.kind === 'actor' || part.value.kind === 'acted';
  if (readsActor && !hasActor(trigger, part.path)) yield errorAt(at, scenarioCause('noActor'));
  if (part.role !== 'action') return;
  const action = part.value;
  if (!suitsMoment(action.kind, when))
    yield errorAt(at, scenarioCause(when === 'always' ? 'notLasting' : 'onlyLasting'));
  if (action.kind === 'picture' && !action.picture) yield errorAt(at, scenarioCause('noPicture'));
  if (action.kind !== 'affect') return;
  for (const [index, does] of action.does.entries()) {
    if (!fitsTrigger(does, when))
      yield errorAt([...at, 'does', index], scenarioCause(when === 'always' ? 'notLasting' : 'powersOnly'));
  }
}

/** An object that must be broken has life, one that must be carried is portable, and so on. */
export function* checkObjects(scenario: Scenario): Generator<Problem> {
  const objects = objectsOf(scenario);
  function* checkNeed(kind: string, id: unknown, path: Path): Generator<Problem> {
    const [need, object] = [OBJECT_NEEDS[kind], objects.find((each) => each.id === id)];
    if (need && object && !object[need]) yield errorAt(path, scenarioCause('wrongObject', { need }));
  }
  for (const [index, { life, portable }] of objects.entries()) {
    if (life && portable) yield errorAt(['objects', index], scenarioCause('carriedWithLife'));
  }
  for (const [index, { goal }] of scenario.objectives.entries()) {
    if ('object' in goal) yield* checkNeed(goal.kind, goal.object, ['objectives', index, 'goal']);
  }
  for (const [index, trigger] of scenario.triggers.entries()) {
    yield* checkNeed(trigger.when, trigger.of, ['triggers', index, 'of']);
    for (const { value, path } of partsOf(trigger)) {
      if ('object' in value) yield* checkNeed(value.kind, value.object, ['triggers', index, ...path]);
    }
  }
}
