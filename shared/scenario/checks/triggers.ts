import { errorAt, type Path, type Problem } from '../../files/problem.ts';
import type { Moment, Trigger } from '../trigger-schema.ts';
import { scenarioCause } from './causes.ts';
import type { KnownNames, NameKind } from './known-names.ts';

/** What `of` names, for the moments that take it. */
const SUBJECTS: Partial<Record<Moment, NameKind>> = {
  actionDeclared: 'action',
  orderPlaced: 'order',
  tileRevealed: 'tile',
  tileEntered: 'tile',
  doorOpened: 'door',
  keyTaken: 'key',
  secretFound: 'secretDoor',
  monsterSlain: 'victim',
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
    if (condition.kind === 'counter') yield* names.check('counter', condition.counter, [...at, 'counter']);
    if (condition.kind === 'revealed') yield* names.check('tile', condition.tile, [...at, 'tile']);
    else yield* checkRange(condition.atLeast, condition.atMost, at);
  }

  for (const [index, action] of trigger.then.entries()) {
    const at = [...path, 'then', index];
    if (action.kind === 'spawn') yield* names.check('monster', action.monster, [...at, 'monster']);
    if (action.kind === 'openDoor') yield* names.check('door', action.door, [...at, 'door']);
  }
}
