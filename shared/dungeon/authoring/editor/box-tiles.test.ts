import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsBeside } from '../../../grid/edge.ts';
import { corePack } from '../../model/content/core-pack.ts';
import { BOX_TILE_NAMES, BOX_TILES, placingOf } from './box-tiles.ts';
import { cellsBeyond, edgesOfExit, exitsOf, freeExitsOf } from './exits.ts';
import { pointOf, readLayer, sheetLayoutOf } from './layers.ts';
import { lossesOf } from './losses.ts';
import { withoutMargin } from './motion.ts';
import { moved } from './selection.ts';
import { Bench } from './testing/bench.ts';

/** A small room from 20, 20 to 23, 23. */
const firstRoom = () => new Bench().use('boxTile', [21, 21]);
const lay = (bench, boxTile, at, turns = 0) => bench.with({ boxTile, turns }).use('boxTile', at);
const floorOf = (bench) => withoutMargin(bench.scenario).floor;

test('each tile has the exits of its cardboard', () => {
  const counts = BOX_TILE_NAMES.map((name) => exitsOf([...readLayer(BOX_TILES[name].rows).keys()]).length);
  expect(counts).toEqual([4, 4, 4, 2, 2, 4, 2, 3, 4, 2]);
});

test('a corridor turns to meet the middle of a room’s side, and a larger room is centred on its end', () => {
  const bench = lay(lay(firstRoom(), 'shortCorridor', [20, 25]), 'mediumRoom', [23, 28]);
  expect(floorOf(bench)).toEqual([
    ...Array(4).fill('.aaaa'),
    ...Array(3).fill('..bb'),
    ...Array(4).fill('cccccc'),
  ]);
  expect(bench.scenario.walls).toEqual([]);
});

test('turning goes through the ways in which a tile meets an exit, and only those', () => {
  const floors = (name) => [0, 1, 2, 3].map((turns) => floorOf(lay(firstRoom(), name, [24, 21], turns)));
  const different = (name) => new Set(floors(name).map(String)).size;
  expect(['longCorridor', 'mediumRoom', 'corner', 'tee'].map(different)).toEqual([1, 2, 2, 3]);
});

test('a dead end closes its exit', () => {
  const bench = lay(firstRoom(), 'deadEnd', [24, 21]);
  expect(floorOf(bench)).toEqual(['aaaa', 'aaaab', 'aaaab', 'aaaa']);
  expect(freeExitsOf(bench.scenario, { at: [0, 0], to: [60, 60] }).map(({ way }) => way)).not.toContainEqual([
    1, 0,
  ]);
});

test('a tile that closes a loop joins at both ends', () => {
  const bench = lay(firstRoom(), 'smallRoom', [28, 21]);
  expect(placingOf(bench.scenario, 'shortCorridor', 0, [25, 21]).joints).toHaveLength(2);
  expect(lay(bench, 'shortCorridor', [25, 21]).scenario.walls).toEqual([]);
});

test('two rooms side by side are open only at their exit', () => {
  const { scenario } = lay(firstRoom(), 'smallRoom', [25, 21]);
  expect(scenario.walls).toEqual([
    { from: [24, 20], to: [24, 21] },
    { from: [24, 23], to: [24, 24] },
  ]);
});

test('two new walls that meet at a corner stay two walls', () => {
  expect(lay(firstRoom(), 'crossroads', [18, 24]).scenario.walls).toEqual([
    { from: [20, 23], to: [20, 24] },
    { from: [20, 24], to: [21, 24] },
  ]);
});

test('a drawn room has exits too, and they follow it', () => {
  const bench = new Bench().use('room', [20, 20], [25, 23]);
  bench.take(moved(bench, { turns: 0, by: [10, 0] }, corePack));
  const firsts = freeExitsOf(bench.scenario, { at: [0, 0], to: [60, 60] }).map((exit) =>
    String(pointOf(cellsBeyond(exit)[0])),
  );
  expect(firsts.sort()).toEqual(['29,21', '32,19', '32,24', '36,21']);
});

test('a tile is never laid over floor', () => {
  const bench = firstRoom();
  const { scenario } = bench;
  expect(lay(bench, 'largeRoom', [22, 22]).scenario).toBe(scenario);
});

test('a tile lies where its ghost did, changes nothing that was there, and opens no way but by an exit', () => {
  const spot = fc.tuple(fc.integer({ min: 12, max: 32 }), fc.integer({ min: 12, max: 32 }));
  const step = fc.tuple(fc.constantFrom(...BOX_TILE_NAMES), spot, fc.nat(11));
  fc.assert(
    fc.property(fc.array(step, { minLength: 8, maxLength: 12 }), (steps) => {
      const bench = firstRoom();
      for (const [name, at, turns] of steps) {
        const before = bench.scenario;
        const ghost = placingOf(before, name, turns, at);
        const after = lay(bench, name, at, turns).scenario;
        const [had, has] = [readLayer(before.floor), readLayer(after.floor)];
        expect(lossesOf(before, after)).toEqual([]);
        expect([...had].every(([cell, key]) => has.get(cell) === key)).toBe(true);
        expect(new Set([...has.keys()].filter((cell) => !had.has(cell)))).toEqual(
          new Set(ghost.fits ? ghost.cells : []),
        );
        if (!ghost.fits) continue;
        const ways = sheetLayoutOf(after)
          .tileAt(ghost.cells[0])
          .exits.map(({ edge }) => edge);
        expect(new Set(ways)).toEqual(new Set(ghost.joints.flatMap(edgesOfExit)));
        expect(ghost.walls.every((edge) => cellsBeside(edge).some((cell) => !had.has(cell)))).toBe(true);
      }
    }),
    { numRuns: 25 },
  );
});
