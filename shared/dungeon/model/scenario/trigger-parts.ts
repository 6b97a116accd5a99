import type { Condition, Trigger, TriggerAction } from './trigger-schema.ts';
import type { Whom } from './trigger-targets.ts';

/** `path` leads from the trigger. */
export type TriggerPart = { path: (string | number)[] } & (
  | { role: 'action'; value: TriggerAction }
  | { role: 'condition'; value: Condition }
  | { role: 'whom'; value: Whom }
);

/** What each key that holds other parts has in it. An option is no part itself. */
export const ROLES: Record<string, TriggerPart['role'] | null> = {
  if: 'condition',
  among: 'condition',
  whom: 'whom',
  options: null,
  // biome-ignore lint/suspicious/noThenProperty: a string, so it is never taken for a promise
  then: 'action',
  actions: 'action',
  success: 'action',
  failure: 'action',
};

type Change = (part: TriggerPart) => object | null;

function changed<Holder extends object>(holder: Holder, path: TriggerPart['path'], change: Change): Holder {
  const copy = { ...holder };
  for (const [key, role] of Object.entries(ROLES)) {
    const inner: object | object[] | undefined = Reflect.get(holder, key) as object | undefined;
    if (!inner) continue;
    const visit = (value: object, ...index: number[]): object[] => {
      const place = [...path, key, ...index];
      const next = role ? change({ role, value, path: place } as TriggerPart) : value;
      return next ? [changed(next, place, change)] : [];
    };
    const next = Array.isArray(inner) ? inner.flatMap((each, index) => visit(each, index)) : visit(inner)[0];
    Reflect.set(copy, key, next);
  }
  return copy;
}

/** The trigger with each of its parts replaced, however deep it lies. Null takes one out of its list. */
export const withParts = (trigger: Trigger, change: Change): Trigger => changed(trigger, [], change);

const known = new WeakMap<Trigger, TriggerPart[]>();

/** Every condition, action and target, those in branches included, each before what it holds. */
export function partsOf(trigger: Trigger): readonly TriggerPart[] {
  const kept = known.get(trigger);
  if (kept) return kept;
  const parts: TriggerPart[] = [];
  withParts(trigger, (part) => {
    parts.push(part);
    return part.value;
  });
  known.set(trigger, parts);
  return parts;
}

export const actionsIn = (trigger: Trigger): TriggerAction[] =>
  partsOf(trigger).flatMap((part) => (part.role === 'action' ? [part.value] : []));

/** `place` counts as `actionsIn` does. */
export function withActionsChanged(
  trigger: Trigger,
  change: (action: TriggerAction, place: number) => TriggerAction | null,
): Trigger {
  let place = 0;
  return withParts(trigger, (part) => (part.role === 'action' ? change(part.value, place++) : part.value));
}
