import { expect, it } from 'vitest';
import { corePack } from '../../../model/content/core-pack.ts';
import {
  BOSS,
  DOOR,
  faultsWith,
  KEY,
  read,
  sampleText,
  trigger,
} from '../../../model/scenario/testing/sample.ts';

const aiming = (goal: object) => ({ objectives: [{ text: { en: 'Goal' }, goal }] });
const firing = (head: object, action?: object) => ({
  triggers: [trigger({ when: 'gameStarted', ...head }, action)],
});

it.each<[string, object]>([
  ['doors[0].key', { doors: [{ ...DOOR, key: 'iron' }] }],
  ['treasure[0].key', { treasure: [{ kind: 'key', key: 'iron', at: [2, 0] }] }],
  ['treasure[0].item', { treasure: [{ kind: 'item', item: 'spoon', at: [2, 0] }] }],
  ['monsters[0].kind', { monsters: [{ ...BOSS, kind: 'unicorn' }] }],
  ['monsters[1].boss', { monsters: [BOSS, { ...BOSS, at: [7, 1], boss: 'king' }] }],
  ['wanderers[0].kind', { wanderers: [{ kind: 'unicorn' }] }],
  ['objectives[0].goal.boss', aiming({ kind: 'slay', boss: 'king' })],
  ['objectives[0].goal.key', aiming({ kind: 'key', key: 'iron' })],
  ['objectives[0].goal.tile', aiming({ kind: 'reach', tile: 'z' })],
  ['objectives[0].goal.counter', aiming({ kind: 'counter', counter: 'levers' })],
  ['triggers[0].of', firing({ when: 'tileRevealed', of: 'z' })],
  ['triggers[0].of', firing({ when: 'secretFound', of: 'gate' })],
  ['triggers[0].of', firing({ when: 'orderPlaced', of: 'run' })],
  ['triggers[0].if[0].tile', firing({ if: [{ kind: 'revealed', tile: 'z' }] })],
  ['triggers[0].if[0].counter', firing({ if: [{ kind: 'counter', counter: 'levers' }] })],
  ['triggers[0].then[0].door', firing({}, { kind: 'openDoor', door: 'hatch' })],
  ['triggers[0].then[0].monster', firing({}, { kind: 'spawn', monster: 'unicorn', at: [2, 0] })],
  ['objectives[0].goal.region', aiming({ kind: 'gather', region: 'yard' })],
  ['objectives[0].goal.lever', aiming({ kind: 'lever', lever: 'winch' })],
  ['objectives[0].goal.escort', aiming({ kind: 'escort', escort: 'cook', tile: 'a' })],
  ['objectives[0].goal.timer', aiming({ kind: 'holdOut', timer: 'dawn' })],
  ['triggers[0].of', firing({ when: 'regionEntered', of: 'yard' })],
  ['triggers[0].of', firing({ when: 'leverPulled', of: 'winch' })],
  ['triggers[0].of', firing({ when: 'timerEnded', of: 'dawn' })],
  ['triggers[0].of', firing({ when: 'escortFell', of: 'cook' })],
  ['triggers[0].then[0].door', firing({}, { kind: 'closeDoor', door: 'hatch' })],
  ['triggers[0].then[0].tile', firing({}, { kind: 'reveal', tile: 'z' })],
  ['triggers[0].then[0].region', firing({}, { kind: 'terrain', region: 'yard', terrain: null })],
  ['triggers[0].then[0].hazard', firing({}, { kind: 'start', hazard: 'rock' })],
  ['triggers[0].then[0].timer', firing({}, { kind: 'stopTimer', timer: 'dawn' })],
  ['triggers[0].then[0].boss', firing({}, { kind: 'spawn', monster: 'ogre', at: [2, 0], boss: 'king' })],
])('reports an unknown name at %s', (path, changes) => {
  expect(faultsWith(changes)).toEqual([`unknownName at ${path}`]);
});

it.each<[string, object]>([
  ['duplicateId at keys[1].id', { keys: [KEY, KEY] }],
  ['duplicateId at doors[1].id', { doors: [DOOR, { id: 'gate', from: [3, 1], to: [3, 2] }] }],
  ['emptyRange at levels', { levels: { min: 3, max: 2 } }],
  ['emptyRange at triggers[0].if[0]', firing({ if: [{ kind: 'round', atLeast: 3, atMost: 2 }] })],
  ['needlessOf at triggers[0].of', firing({ of: 'a' })],
  ['bossCount at bosses.chief', { monsters: [{ ...BOSS, minHeroes: 3 }] }],
  ['bossCount at bosses.chief', { monsters: [BOSS, { ...BOSS, at: [7, 1] }] }],
  ['bossCount at bosses.chief', firing({}, { kind: 'spawn', monster: 'ogre', at: [2, 0], boss: 'chief' })],
  ['duplicateId at regions[1].id', { regions: Array(2).fill({ id: 'yard', at: [0, 0], to: [1, 1] }) }],
  ['duplicateId at content.items[1].id', { content: { items: Array(2).fill(corePack.items[0]) } }],
])('reports %s', (fault, changes) => {
  expect(faultsWith(changes)).toEqual([fault]);
});

it('accepts a counter that a trigger changes, and a boss or a kind as the one slain', () => {
  const count = { kind: 'count', counter: 'kills' };
  const triggers = ['chief', 'skeleton'].map((of) => trigger({ when: 'monsterSlain', of }, count));
  expect(faultsWith({ triggers, ...aiming({ kind: 'counter', counter: 'kills' }) })).toEqual([]);
});

it('suggests the nearest name, or else lists the choices', () => {
  const advice = (kind: string) => read(sampleText({ wanderers: [{ kind }] })).problems[0]?.cause.text.en;
  expect(advice('skelton')).toBe('Unknown monster “skelton”. Did you mean “skeleton”?');
  expect(advice('unicorn')).toMatch(/Choose from: .*beastman/);
});
