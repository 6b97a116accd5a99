import { describe, expect, it } from 'vitest';
import { BOSS, DOOR, faultsWith, ROOM, SAMPLE, trigger } from '../../../model/scenario/testing/sample.ts';

const ogre = (at: number[]) => ({ monsters: [BOSS, { kind: 'ogre', at }] });
const skeleton = { kind: 'skeleton', at: [6, 1] };
const spawn = { kind: 'spawn', monster: 'skeleton', at: [3, 0] };

describe('the floor', () => {
  it.each<[string, object]>([
    ['rowTooLong at floor[0]', { floor: ['a'.repeat(513)] }],
    ['tooManyEdges at walls', { walls: Array(1100).fill({ from: [0, 1], to: [512, 1] }) }],
    ['unknownFloor at floor[0]', { floor: ['aaaxxbbb', 'aaaabbbb', 'aaa..bbb'] }],
    ['unknownTerrain at terrain[0]', { terrain: ['..x'] }],
    ['offFloor at terrain[0]', { terrain: ['...#'] }],
    ['emptyTile at tiles.c', { tiles: { ...SAMPLE.tiles, c: ROOM } }],
    ['badTileKey at tiles.hall', { tiles: { ...SAMPLE.tiles, hall: ROOM } }],
  ])('reports %s', (fault, changes) => {
    expect(faultsWith(changes)).toEqual([fault]);
  });

  it('takes spaces for rock, and rows of different lengths', () => {
    expect(faultsWith({ floor: ['aaa  bbb', 'aaaabbbb', 'aaa'] })).toEqual([]);
  });
});

describe('walls and doors', () => {
  it.each<[string, object]>([
    ['notOnGridLine at walls[0]', { walls: [{ from: [1, 1], to: [2, 2] }] }],
    ['notOnGridLine at doors[0]', { doors: [{ from: [4, 1], to: [4, 1] }] }],
    ['noFloorBeside at doors[0]', { doors: [{ from: [4, 0], to: [4, 2] }] }],
    ['doorsOverlap at doors[1]', { doors: [DOOR, { from: [4, 2], to: [4, 1] }] }],
    ['wideSecretDoor at doors[0]', { doors: [{ from: [2, 0], to: [2, 2], kind: 'secret' }] }],
  ])('reports %s', (fault, changes) => {
    expect(faultsWith(changes)).toEqual([fault]);
  });
});

describe('what stands on the floor', () => {
  it.each<[string, object]>([
    ['tooFewStarts at start', { start: [[0, 0]] }],
    ['onTerrain at start[0]', { terrain: ['~'] }],
    ['offFloor at traps[0].at', { traps: [{ kind: 'spikedPit', at: [3, 0] }] }],
    ['offFloor at stairs[0].to', { stairs: [{ from: [2, 0], to: [3, 0] }] }],
    ['offFloor at decor[0].at', { decor: [{ kind: 'bones', at: [3, 0] }] }],
    ['offFloor at triggers[0].then[0].at', { triggers: [trigger({ when: 'gameStarted' }, spawn)] }],
    ['overlap at treasure[0].at', { treasure: [{ kind: 'gold', at: [0, 0] }] }],
    ['overlap at monsters[1].at', ogre([6, 0])],
    ['doesNotFit at monsters[1].at', ogre([7, 1])],
    ['doesNotFit at monsters[1].at', { ...ogre([5, 1]), terrain: ['', '', '......#'] }],
    ['doesNotFit at monsters[1].at', { ...ogre([5, 1]), walls: [{ from: [6, 1], to: [6, 2] }] }],
  ])('reports %s', (fault, changes) => {
    expect(faultsWith(changes)).toEqual([fault]);
  });

  it('measures an oblong base the way it is turned', () => {
    const hound = { kind: 'hellHound', at: [5, 2] };
    expect(faultsWith({ monsters: [BOSS, hound] })).toEqual(['doesNotFit at monsters[1].at']);
    expect(faultsWith({ monsters: [BOSS, { ...hound, turned: true }] })).toEqual([]);
  });

  it('lets monsters share a space only if no party meets both', () => {
    const sharing = (maxHeroes: number) => ({
      monsters: [BOSS, { ...skeleton, maxHeroes }, { ...skeleton, minHeroes: 3 }],
    });
    expect(faultsWith(sharing(2))).toEqual([]);
    expect(faultsWith(sharing(3))).toEqual(['overlap at monsters[2].at']);
  });
});
