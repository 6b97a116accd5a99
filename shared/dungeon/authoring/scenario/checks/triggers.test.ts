import { expect, test } from 'vitest';
import { corePack } from '../../../model/content/core-pack.ts';
import { scenarioSchema } from '../../../model/scenario/schema.ts';
import { everyTrigger } from '../../../testing/every-trigger.ts';
import { withActions } from '../../editor/things.ts';
import { checkScenario } from './check-scenario.ts';

const { triggers, objects, doors, bosses } = everyTrigger;
const ACTOR = { kind: 'actor' };
const STORY = { kind: 'story', text: { en: 'So.' } };
const adding = (trigger, action = STORY) => ({ triggers: [withActions(trigger, [action]), ...triggers] });
const affect = (does) => ({ kind: 'affect', whom: { kind: 'heroes' }, does: [does] });
const roll = (action) => ({ kind: 'roll', dice: ['black'], total: 'surges', atLeast: 1, failure: [action] });
const firstObject = (change) => ({ objects: objects.with(0, { ...objects[0], ...change }) });

test.each([
  ['namelessButton', 'triggers.0', adding({ when: 'button' })],
  ['needlessCost', 'triggers.0.cost', adding({ when: 'heroFell', cost: 2 })],
  ['noActor', 'triggers.0.then.0.whom', adding({ when: 'roundStarted' }, { kind: 'remove', whom: ACTOR })],
  ['notLasting', 'triggers.0.then.0', adding({ when: 'always' })],
  [
    'notLasting',
    'triggers.0.then.0.does.0',
    adding({ when: 'always' }, affect({ kind: 'wound', amount: 1 })),
  ],
  ['onlyLasting', 'triggers.0.then.0', adding({ when: 'heroFell' }, { ...STORY, kind: 'remind' })],
  ['powersOnly', 'triggers.0.then.0.does.0', adding({ when: 'heroFell' }, affect({ kind: 'bestFaces' }))],
  ['noPicture', 'triggers.0.then.0', adding({ when: 'heroFell' }, { kind: 'picture' })],
  ['wrongObject', 'triggers.0.of', adding({ when: 'objectBroken', of: 'lamp' })],
  [
    'wrongObject',
    'triggers.0.if.0',
    adding({ when: 'heroFell', if: [{ kind: 'carries', whom: ACTOR, object: 'north' }] }),
  ],
  [
    'unknownName',
    'triggers.0.then.0.failure.0.whom.region',
    adding({ when: 'heroFell' }, roll({ kind: 'remove', whom: { kind: 'monsters', region: 'porsh' } })),
  ],
  [
    'offFloor',
    'triggers.0.then.0.failure.0.at',
    adding({ when: 'heroFell' }, roll({ kind: 'spawn', monster: 'kobold', at: [40, 0] })),
  ],
  ['carriedWithLife', 'objects.0', firstObject({ life: 3, portable: true })],
  ['offFloor', 'objects.0.at', firstObject({ at: [40, 0] })],
  ['duplicateId', 'objects.5.id', { objects: [...objects, { ...objects[0], at: [3, 0] }] }],
  [
    'openerLockedAway',
    'doors.1',
    { triggers: triggers.with(-1, { ...triggers.at(-1), when: 'tileEntered', of: 'c' }) },
  ],
  ['unreachableObject', 'objects.4', { triggers: triggers.slice(0, -1) }],
  ['neverOpened', 'doors.1', { triggers: triggers.slice(0, -1) }],
  ['barredWithKey', 'doors.0.key', { doors: doors.with(0, { ...doors[0], key: 'red' }) }],
  [
    'power.empty',
    'bosses.lich.powers.0',
    { bosses: { lich: { ...bosses.lich, powers: [{ name: { en: 'Air' } }] } } },
  ],
])('%s is found at %s', (code, path, change) => {
  const problems = [...checkScenario(scenarioSchema.parse({ ...everyTrigger, ...change }), corePack)];
  expect(problems.map((problem) => [problem.cause.code, problem.path.join('.')])).toContainEqual([
    code,
    path,
  ]);
});
