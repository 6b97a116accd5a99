import { isChange, type PowerAction } from '../powers/actions.ts';
import { momentsFor } from '../powers/fitting.ts';
import type { ObjectSpec } from './object-schema.ts';
import type { TriggerPart } from './trigger-parts.ts';
import type { Moment, Trigger, TriggerAction } from './trigger-schema.ts';

/** An `always` trigger only changes figures and shows reminders, and no other shows reminders. */
export function suitsMoment(kind: TriggerAction['kind'], when: Moment): boolean {
  return kind === 'affect' || (kind === 'remind') === (when === 'always');
}

/** Whether `affect` can do this action of powers. Threat has a trigger action of its own. */
export function fitsTrigger(action: PowerAction, when: Moment): boolean {
  if (when === 'always') return isChange(action);
  return action.kind === 'movement' || (action.kind !== 'threat' && momentsFor(action).includes('turnEnds'));
}

const WITHOUT_ACTOR: readonly Moment[] = [
  'gameStarted',
  'roundStarted',
  'overlordTurnStarted',
  'timerEnded',
  'conditionsMet',
  'button',
];

/** Some figure can be the `actor` of the part at this path. In the actions of a `pick`, it is the one picked. */
export function hasActor(trigger: Trigger, [list, index, key]: TriggerPart['path']): boolean {
  const isPicked = list === 'then' && trigger.then[Number(index)]?.kind === 'pick' && key === 'actions';
  return isPicked || !WITHOUT_ACTOR.includes(trigger.when);
}

/** What each moment, goal, condition or target needs its object to have. */
export const OBJECT_NEEDS: Record<string, 'life' | 'portable' | 'use'> = {
  objectBroken: 'life',
  broken: 'life',
  break: 'life',
  object: 'life',
  objectTaken: 'portable',
  objectDropped: 'portable',
  carries: 'portable',
  carrier: 'portable',
  bring: 'portable',
  objectUsed: 'use',
};

export function objectSuits(object: ObjectSpec, kind: string): boolean {
  const need = OBJECT_NEEDS[kind];
  return !need || Boolean(object[need]);
}
