import { expect, test } from 'vitest';
import { Bench, twoRooms } from './testing/bench.ts';

test('rooms and a corridor become tiles, and the heroes start in the first', () => {
  const { scenario } = twoRooms();
  expect(scenario.floor).toEqual(['aaaa...bbbb', 'aaaacccbbbb', 'aaaacccbbbb', 'aaaa...bbbb']);
  expect(Object.values(scenario.tiles).map(({ name }) => name.en)).toEqual([
    'Room 1',
    'Room 2',
    'Corridor 1',
  ]);
  expect(scenario.start.map(String).sort()).toEqual(['1,1', '1,2', '2,1', '2,2']);
});

test('a room is dug round the floor that it overlaps, and one wholly on floor is split off', () => {
  const bench = new Bench().use('room', [0, 0], [2, 1]).use('room', [4, 2], [2, 1]);
  expect(bench.scenario.floor).toEqual(['aaa', 'aaabb', '..bbb']);
  expect(bench.use('room', [0, 0], [0, 1]).scenario.floor).toEqual(['caa', 'caabb', '..bbb']);
});

test('a click digs no room, and nothing is dug off the sheet', () => {
  expect(new Bench().use('room', [2, 2]).scenario.floor).toEqual([]);
  expect(new Bench().use('room', [-3, -3], [1, 0]).scenario.floor).toEqual(['aa']);
});

test('a corridor bends once, on either side, and one that crosses a room is two tiles', () => {
  expect(new Bench().use('corridor', [0, 0], [3, 2]).scenario.floor).toEqual(['aaaaa', 'aaaaa', '...aa']);
  expect(new Bench().with({ width: 1, turns: 1 }).use('corridor', [0, 0], [3, 2]).scenario.floor).toEqual([
    'a',
    'a',
    'aaaa',
  ]);
  const crossing = new Bench().use('room', [2, 0], [3, 1]).with({ width: 1 }).use('corridor', [0, 0], [5, 0]);
  expect(crossing.scenario.floor).toEqual(['bbaacc', '..aa']);
});

test('painting enlarges the tile where it began, with no gap however fast the pointer went', () => {
  const bench = new Bench().use('room', [0, 0], [1, 1]).use('floor', [1, 1], [5, 1]);
  expect(bench.scenario.floor).toEqual(['aa', 'aaaaaa']);
});

test('a stamp turns clockwise', () => {
  const { floor } = new Bench().with({ shape: 'bend', turns: 1 }).use('stamp', [1, 1]).scenario;
  expect(floor).toEqual(['aaaa', 'aaaa', 'aa', 'aa']);
});

test('a door fills a corridor’s mouth, and a wider opening is walled up round it', () => {
  const { doors, walls } = twoRooms().use('door', [4, 1]).scenario;
  expect(doors).toMatchObject([{ from: [4, 1], to: [4, 3], kind: 'door' }]);
  expect(walls).toEqual([]);

  const wide = new Bench()
    .use('room', [0, 0], [2, 4])
    .use('room', [3, 0], [5, 4])
    .use('door', [3.1, 2.8]).scenario;
  expect(wide.doors).toMatchObject([{ from: [3, 2], to: [3, 4] }]);
  expect(wide.walls).toEqual([{ from: [3, 0], to: [3, 5] }]);
});

test('a second door in one place replaces the first, and none can stand in rock', () => {
  const bench = twoRooms()
    .use('door', [4, 1])
    .with({ door: 'portcullis' })
    .use('door', [4, 1])
    .use('door', [5, 8]);
  expect(bench.scenario.doors.map(({ kind }) => kind)).toEqual(['portcullis']);
});

test('V3.6: a secret passage gets a secret door, 1 wide, at each end', () => {
  const rooms = (): Bench => new Bench().use('room', [0, 0], [1, 1]).use('room', [5, 0], [6, 1]);
  for (const bench of [rooms().use('passage', [1, 0], [5, 0]), rooms().use('passage', [2, 0], [4, 0])]) {
    expect(bench.scenario.tiles.c?.secret).toBe(true);
    expect(bench.scenario.doors).toMatchObject([
      { from: [2, 0], to: [2, 1], kind: 'secret' },
      { from: [5, 0], to: [5, 1], kind: 'secret' },
    ]);
  }
});

test('a wall keeps to the floor, and is cut short with it', () => {
  const bench = new Bench().use('room', [0, 0], [3, 3]).use('wall', [0.1, 2.1], [8.9, 2.2]);
  expect(bench.scenario.walls).toEqual([{ from: [0, 2], to: [4, 2] }]);
  expect(bench.use('erase', [3, 0], [3, 3]).scenario.walls).toEqual([{ from: [0, 2], to: [3, 2] }]);
});

test('V8.3: zones are 6×6, on one grid, and laying one again changes its look', () => {
  const bench = new Bench(true).use('zone', [1, 1], [7, 2]).with({ theme: 'snow' }).use('zone', [8, 5]);
  expect(bench.scenario.floor).toEqual(new Array(6).fill('aaaaaabbbbbb'));
  expect(Object.values(bench.scenario.tiles).map(({ theme }) => theme)).toEqual(['meadow', 'snow']);
  expect(bench.use('erase', [8, 5]).scenario.floor).toEqual(new Array(6).fill('aaaaaa'));
});

test('the eraser takes a thing, then the terrain, then the floor', () => {
  const bench = twoRooms().with({ terrain: 'mud' }).use('terrain', [10, 0], [12, 0]).use('treasure', [10, 0]);
  expect(bench.scenario.terrain).toEqual(['..........%']);
  expect(bench.use('erase', [10, 0]).scenario).toMatchObject({ treasure: [], terrain: ['..........%'] });
  expect(bench.use('erase', [10, 0]).scenario.terrain).toEqual([]);
  expect(bench.use('erase', [10, 0]).scenario.floor[0]).toBe('aaaa...bbb');
});

test('erasing a tile takes its name, its doors and its boss with it', () => {
  const { scenario } = twoRooms().use('door', [7, 1]).use('boss', [9, 1]).use('erase', [7, 0], [10, 3]);
  expect(Object.keys(scenario.tiles)).toEqual(['a', 'c']);
  expect([scenario.doors, scenario.monsters, scenario.bosses]).toEqual([[], [], {}]);
});
