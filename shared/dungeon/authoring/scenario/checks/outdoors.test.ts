import { expect, it } from 'vitest';
import { faultsWith, ROOM } from '../../../model/scenario/testing/sample.ts';

const rows = (count: number, row: string) => Array(count).fill(row);
const FIELD = { outdoor: true, doors: [], floor: rows(6, 'aaaaaabbbbbb') };
const ambush = (monster: string) => ({ traps: [{ kind: 'ambush', at: [6, 1], monster }] });

it.each<[string, string[]]>([
  ['notAZone at tiles.b', rows(6, 'aaaaaabbbbb')],
  ['notAZone at tiles.b', [...rows(4, 'aaaaaabbbbbbbbb'), ...rows(2, 'aaaaaa')]],
  ['zoneOffGrid at tiles.b', rows(6, 'aaaaaa.bbbbbb')],
])('V8.3: reports %s', (fault, floor) => {
  expect(faultsWith({ ...FIELD, floor })).toEqual([fault]);
});

it('V8.3: takes a grid of zones that starts anywhere, and a zone that is all lake', () => {
  const lake = { floor: rows(6, 'aaaaaabbbbbbcccccc'), terrain: rows(6, '............~~~~~~') };
  expect(faultsWith({ ...FIELD, ...lake, tiles: { a: ROOM, b: ROOM, c: ROOM } })).toEqual([]);
  const start = [1, 2, 3, 4].map((x) => [x, 0]);
  expect(faultsWith({ ...FIELD, start, floor: rows(6, '.aaaaaabbbbbb') })).toEqual([]);
});

it('V8.1: keeps ambushes outdoors, and other traps indoors', () => {
  expect(faultsWith({ ...FIELD, ...ambush('skeleton') })).toEqual([]);
  expect(faultsWith({ ...FIELD, ...ambush('unicorn') })).toEqual(['unknownName at traps[0].monster']);
  expect(faultsWith(ambush('skeleton'))).toEqual(['ambushIndoors at traps[0]']);
  expect(faultsWith({ ...FIELD, traps: [{ kind: 'spikedPit', at: [6, 1] }] })).toEqual([
    'warning: trapOutdoors at traps[0]',
  ]);
});
