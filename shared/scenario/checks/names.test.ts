import { expect, it } from 'vitest';
import { BOSS, DOOR, faultsWith, KEY, read, sampleText, trigger } from '../testing/sample.ts';

const aiming = (goal: object) => ({ objectives: [{ text: { en: 'Goal' }, goal }] });
const firing = (head: object, action?: object) => ({
  triggers: [trigger({ when: 'gameStarted', ...head }, action)],
});

it.each<[string, object]>([
  ['doors[0].key', { doors: [{ ...DOOR, key: 'iron' }] }],
  ['treasure[0].key', { treasure: [{ kind: 'key', key: 'iron', at: [2, 0] }] }],
  ['treasure[0].item', { treasure: [{ kind: 'item', item: 'spoon', at: [2, 0] }] }],
  ['monsters[0].kind', { monsters: [{ ...BOSS, kind: 'dragon' }] }],
  ['monsters[1].boss', { monsters: [BOSS, { ...BOSS, at: [7, 1], boss: 'king' }] }],
  ['wanderers[0].kind', { wanderers: [{ kind: 'dragon' }] }],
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
  ['triggers[0].then[0].monster', firing({}, { kind: 'spawn', monster: 'dragon', at: [2, 0] })],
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
  expect(advice('unicorn')).toContain('Choose from: beastman, skeleton');
});
