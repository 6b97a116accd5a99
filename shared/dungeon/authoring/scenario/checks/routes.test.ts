import { describe, expect, it } from 'vitest';
import { DOOR, faultsWith, KEY, read, sampleText, trigger } from '../../../model/scenario/testing/sample.ts';

const CUT_OFF = ['unreachableTile at tiles.b', 'unreachableObjective at objectives[0]'];
const LOCKED = { keys: [KEY], doors: [{ ...DOOR, key: 'iron' }] };
const WALLED = { doors: [], walls: [{ from: DOOR.from, to: DOOR.to }] };
const keyAt = (at: number[]) => ({ treasure: [{ kind: 'key', key: 'iron', at }] });
const caveInAt = (...points: number[][]) => ({ traps: points.map((at) => ({ kind: 'caveIn', at })) });

describe('ways through', () => {
  it('are cut by a wall, rubble or water, but not by a pit', () => {
    expect(faultsWith(WALLED)).toEqual(CUT_OFF);
    expect(faultsWith({ terrain: ['', '...#'] })).toEqual(CUT_OFF);
    expect(faultsWith({ terrain: ['', '...~'] })).toEqual(CUT_OFF);
    expect(faultsWith({ terrain: ['', '...o'] })).toEqual([]);
  });

  it('include stairs', () => {
    expect(faultsWith({ ...WALLED, stairs: [{ from: [2, 0], to: [5, 0] }] })).toEqual([]);
  });

  it('should not all be secret', () => {
    const changes = { doors: [{ ...DOOR, kind: 'secret' }] };
    expect(faultsWith(changes)).toEqual(['warning: secretObjective at objectives[0]']);
    expect(read(sampleText(changes)).scenario).not.toBeNull();
  });

  it('should lead to every treasure', () => {
    const island = { terrain: ['', '......~~', '......~.'], treasure: [{ kind: 'gold', at: [7, 2] }] };
    expect(faultsWith(island)).toEqual(['warning: unreachableTreasure at treasure[0]']);
  });
});

describe('a locked door', () => {
  it('needs a key on the near side', () => {
    expect(faultsWith({ ...LOCKED, ...keyAt([2, 0]) })).toEqual([]);
    expect(faultsWith({ ...LOCKED, ...keyAt([6, 0]) })).toContain('keyLockedAway at treasure[0]');
    expect(faultsWith(LOCKED)).toContain('keyNotPlaced at doors[0].key');
  });

  it('needs no key if a trigger opens it', () => {
    const triggers = [trigger({ when: 'roundStarted' }, { kind: 'openDoor', door: 'gate' })];
    expect(faultsWith({ ...LOCKED, triggers })).toEqual([]);
  });
});

describe('V5: a cave-in', () => {
  it('may not block the only way', () => {
    expect(faultsWith(caveInAt([3, 1]))).toEqual(['caveInCutsOff at traps[0]']);
  });

  it('may narrow a room, but not close it together with others', () => {
    expect(faultsWith(caveInAt([6, 0], [6, 1]))).toEqual([]);
    expect(faultsWith(caveInAt([6, 0], [6, 1], [6, 2]))).toHaveLength(3);
  });

  it('may not bury a key', () => {
    expect(faultsWith({ ...LOCKED, ...keyAt([2, 0]), ...caveInAt([2, 0]) })).toEqual([
      'caveInCutsOff at traps[0]',
    ]);
  });
});

it('V9.4: warns of a dungeon without three gold piles and two chests', () => {
  const kinds = ['gold', 'gold', 'gold', 'chest', 'chest'];
  const treasure = kinds.map((kind, index) => ({ kind, at: [5 + (index % 2), index % 3] }));
  expect(faultsWith({ tutorial: false, treasure })).toEqual([]);
  expect(faultsWith({ tutorial: false, treasure: treasure.slice(1) })).toEqual([
    'warning: unusualTreasure at treasure',
  ]);
});
