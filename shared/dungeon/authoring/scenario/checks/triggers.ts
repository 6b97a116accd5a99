import { errorAt, type Path, type Problem } from '../../../../files/problem.ts';
import type { Moment, Trigger } from '../../../model/scenario/trigger-schema.ts';
import { scenarioCause } from './causes.ts';
import type { KnownNames, NameKind } from './known-names.ts';

/** What `of` names, for the moments that take it. */
export const SUBJECTS: Partial<Record<Moment, NameKind>> = {
  actionDeclared: 'action',
  orderPlaced: 'order',
  tileRevealed: 'tile',
  tileEntered: 'tile',
  doorOpened: 'door',
  keyTaken: 'key',
  secretFound: 'secretDoor',
  monsterSlain: 'victim',
  regionEntered: 'region',
  leverPulled: 'lever',
  timerEnded: 'timer',
  escortFreed: 'escort',
  escortFell: 'escort',
};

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

  for (const [index, condition] of trigger.if.entries()) {
    const at = [...path, 'if', index];
    yield* names.checkFields(condition, at);
    if (condition.kind !== 'revealed') yield* checkRange(condition.atLeast, condition.atMost, at);
  }

  for (const [index, action] of trigger.then.entries()) {
    yield* names.checkFields(action, [...path, 'then', index]);
  }
}
