import { expect, test } from 'vitest';
import { corePack } from '../../model/content/core-pack.ts';
import { copied } from './clipboard.ts';
import { historyOf, recorded, redone, undone } from './history.ts';
import { withMargin, withoutMargin } from './motion.ts';
import { idFrom, renameRegion } from './names.ts';
import { removed, turned } from './selection.ts';
import { Bench, twoRooms } from './testing/bench.ts';
import { withActions } from './things.ts';

const copy = (bench: Bench): Bench => bench.with({ clip: copied(bench, corePack) });

test('each click on one place selects one layer further down', () => {
  const bench = twoRooms().use('treasure', [8, 1]).use('monster', [8, 1]).use('select', [20, 20]);
  const picked = [1, 2, 3, 4].map(() => {
    const { selection } = bench.use('select', [8, 1]);
    return selection?.kind === 'thing' ? selection.ref.list : selection?.kind;
  });
  expect(picked).toEqual(['monsters', 'treasure', 'tile', 'monsters']);
});

test('a drag moves a thing, and a selected tile with all that it holds', () => {
  const bench = new Bench().use('room', [0, 0], [2, 2]).use('room', [4, 0], [5, 1]);
  bench.use('monster', [4, 0]).use('select', [4, 0], [5, 0]).use('terrain', [4, 1]);
  expect(bench.scenario.monsters[0]?.at).toEqual([5, 0]);

  const { scenario } = bench.use('select', [4, 0]).use('select', [4, 0], [3, 1]);
  expect(scenario.floor).toEqual(['aaa', 'aaabb', 'aaabb']);
  expect(scenario.terrain).toEqual(['', '', '...#']);
  expect(scenario.monsters[0]?.at).toEqual([4, 1]);
});

test('nothing moves off the sheet', () => {
  const bench = twoRooms().use('select', [0, 0]);
  const before = bench.scenario;
  expect(bench.use('select', [0, 0], [-1, 0]).scenario).toBe(before);
});

test('turning an area turns its floor, walls and headings, and four turns bring it back', () => {
  const bench = new Bench().use('room', [10, 10], [14, 12]).use('start', [13, 11]).use('boulder', [10, 10]);
  bench.use('wall', [12.1, 10.1], [12.1, 11.9]).use('select', [9, 9], [15, 13]);
  const before = bench.scenario;
  const { scenario } = bench.take(turned(bench, corePack));
  expect(scenario.floor.slice(9)).toEqual(new Array(5).fill('...........aaa'));
  expect(scenario.boulders).toMatchObject([{ at: [12, 9], heading: 'south' }]);
  expect(scenario.walls).toEqual([{ from: [12, 11], to: [14, 11] }]);
  for (let turn = 1; turn < 4; turn++) bench.take(turned(bench, corePack));
  expect(bench.scenario).toEqual(before);
});

test('an oblong monster swaps its sides when it is turned', () => {
  const bench = twoRooms().with({ monster: 'dragon' }).use('monster', [7, 0]);
  expect(turned(bench, corePack).scenario.monsters).toMatchObject([{ at: [7, 0], turned: true }]);
});

test('a pasted room is a new tile, whose boss and lever have ids of their own', () => {
  const bench = copy(twoRooms().use('boss', [8, 1]).use('lever', [9, 2]).use('select', [10, 3]));
  const { scenario } = bench.use('paste', [8, 5]);
  expect(scenario.floor.slice(4)).toEqual(new Array(4).fill('.......dddd'));
  expect(scenario.monsters.map(({ at }) => at)).toEqual([
    [8, 1],
    [8, 5],
  ]);
  expect(scenario.monsters.map(({ boss }) => boss)).toEqual(Object.keys(scenario.bosses));
  expect(new Set(scenario.levers.map(({ id }) => id)).size).toBe(2);
});

test('a boss that is cut and pasted is still the objective', () => {
  const bench = copy(twoRooms().use('boss', [8, 1]));
  expect(bench.take(removed(bench, corePack)).codes).toContain('unknownName');
  expect(bench.use('paste', [10, 3]).codes).toEqual(['unusualTreasure']);
});

test('V8.3: a zone that is moved or pasted keeps to the grid', () => {
  const bench = new Bench(true).use('zone', [1, 1]).use('select', [5, 5], [10, 6]);
  expect(bench.scenario.floor).toEqual(new Array(6).fill('......aaaaaa'));
  expect(copy(bench).use('paste', [4, 1]).scenario.floor).toEqual(new Array(6).fill('bbbbbbaaaaaa'));
});

test('the margin moves everything with the map, and comes off again', () => {
  const bench = twoRooms().use('door', [4, 1]).use('stairs', [0, 0], [10, 3]).use('region', [7, 0], [8, 1]);
  const spawn = { kind: 'spawn', monster: 'skeleton', master: false, minHeroes: 2 } as const;
  const scenario = {
    ...bench.scenario,
    background: { picture: 'a'.repeat(64), cellPixels: 50, origin: [10, 20] as [number, number] },
    triggers: [withActions({ when: 'gameStarted', if: [], repeat: false }, [{ ...spawn, at: [9, 1] }])],
  };
  const laid = withMargin(scenario);
  expect(laid.doors[0]).toMatchObject({ from: [124, 121], to: [124, 123] });
  expect(laid.triggers[0]?.then[0]).toMatchObject({ at: [129, 121] });
  expect(laid.background?.origin).toEqual([10 - 120 * 50, 20 - 120 * 50]);
  expect(withoutMargin(laid)).toEqual(scenario);
});

test('goals follow a region to its new name', () => {
  const { scenario } = twoRooms().use('region', [7, 0], [8, 1]).use('boss', [9, 3]);
  const gather = { text: { en: 'Meet' }, goal: { kind: 'gather', region: 'Region-1' } as const };
  const renamed = renameRegion({ ...scenario, objectives: [gather] }, 'Region-1', idFrom(' L’île du fond '));
  expect(renamed.objectives[0]?.goal).toEqual({ kind: 'gather', region: 'L-ile-du-fond' });
});

test('changes from one source are undone together, and a new change ends what could be redone', () => {
  const field = {};
  const typed = recorded(recorded(recorded(historyOf(''), 'room'), 'room H', field), 'room Ha', field);
  expect(undone(typed).present).toBe('room');
  expect(redone(undone(typed)).present).toBe('room Ha');
  expect(redone(recorded(undone(typed), 'door')).present).toBe('door');
});
