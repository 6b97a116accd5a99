import { partsOf, type TriggerPart } from './trigger-parts.ts';
import { FIRST_MOMENTS, type Trigger } from './trigger-schema.ts';

/** All that a trigger can say in version 1 of the format. These lists never grow. */
const FIRST_KINDS: Record<TriggerPart['role'], readonly string[]> = {
  condition: ['counter', 'round', 'heroes', 'monsters', 'revealed'],
  action: [
    'story',
    'hint',
    'count',
    'spawn',
    'openDoor',
    'closeDoor',
    'reveal',
    'terrain',
    'start',
    'timer',
    'stopTimer',
    'threat',
    'end',
  ],
  whom: [],
};

export const isFirstVersion = ({ role, value }: Pick<TriggerPart, 'role' | 'value'>): boolean =>
  FIRST_KINDS[role].includes(value.kind) && !('not' in value && value.not !== undefined);

/** The place of the first thing in a trigger that version 1 cannot say. */
export function newThingIn(trigger: Trigger): TriggerPart['path'] | undefined {
  if (!FIRST_MOMENTS.some((moment) => moment === trigger.when)) return ['when'];
  const key = (['name', 'cost'] as const).find((each) => trigger[each] !== undefined);
  return key ? [key] : partsOf(trigger).find((part) => !isFirstVersion(part))?.path;
}
