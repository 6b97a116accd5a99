import type { Scenario } from '../../model/scenario/schema.ts';
import { partsOf, withParts } from '../../model/scenario/trigger-parts.ts';
import { SUBJECTS } from '../../model/scenario/trigger-schema.ts';
import type { NameKind } from '../scenario/checks/known-names.ts';

/** A trigger that waits for a secret door names a door, and one that waits for a death names a boss or a monster. */
const WIDER: Partial<Record<NameKind, NameKind[]>> = { secretDoor: ['door'], victim: ['boss', 'monster'] };

function waitsFor({ when }: Scenario['triggers'][number], kind: NameKind): boolean {
  const subject = SUBJECTS[when];
  return subject !== undefined && (WIDER[subject] ?? [subject]).includes(kind);
}

/** Each name of one kind that the objectives and the triggers hold, whether or not its bearer is still there. */
export function namesInQuest({ objectives, triggers }: Scenario, kind: NameKind): string[] {
  const entries: object[] = [
    ...objectives.map(({ goal }) => goal),
    ...triggers.flatMap(partsOf).map(({ value }) => value),
  ];
  return [
    ...entries.flatMap((entry): string | never[] => Reflect.get(entry, kind) ?? []),
    ...triggers.flatMap((trigger) => (waitsFor(trigger, kind) && trigger.of) || []),
  ];
}

/** The objectives and the triggers that named one thing name another. */
export function redirected(scenario: Scenario, kind: NameKind, from: string, to: string): Scenario {
  const follow = <Entry extends object>(entry: Entry): Entry =>
    Reflect.get(entry, kind) === from ? { ...entry, [kind]: to } : entry;
  return {
    ...scenario,
    objectives: scenario.objectives.map((objective) => ({ ...objective, goal: follow(objective.goal) })),
    triggers: scenario.triggers.map((trigger) => ({
      ...withParts(trigger, ({ value }) => follow(value)),
      ...(waitsFor(trigger, kind) && trigger.of === from && { of: to }),
    })),
  };
}
