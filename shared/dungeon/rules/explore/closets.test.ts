import { describe, expect, test } from 'vitest';
import { dungeonGame } from '../../game.ts';
import { hall, TestTable } from '../../testing/table.ts';

const heroesBytes = (table) => JSON.stringify([table.view('heroes'), table.view('table'), table.events]);

/** A hut on the spaces from 3,2 to 4,3, but for its west wall at row 2. */
const HUT = [
  { from: [3, 2], to: [5, 2] },
  { from: [5, 2], to: [5, 4] },
  { from: [3, 4], to: [5, 4] },
  { from: [3, 3], to: [3, 4] },
];
const WAY_IN = { from: [3, 2], to: [3, 3] };
const BACKGROUND = { picture: 'a'.repeat(64), cellPixels: 50, origin: [0, 0] };
const withHut = (more = {}) =>
  new TestTable({
    floor: hall(6, 6),
    walls: HUT,
    doors: [{ ...WAY_IN, kind: 'secret' }],
    terrain: ['', '', '', '...%'],
    treasure: [{ kind: 'chest', at: [4, 2] }],
    monsters: [{ kind: 'beastman', at: [4, 3] }],
    ...more,
  });

describe('two maps that differ in one secret give the heroes the same bytes', () => {
  const pairs = {
    'a hut in a zone, or a block with no door': () => [
      withHut({ outdoor: true }),
      new TestTable({ outdoor: true, floor: hall(6, 6), walls: [...HUT, WAY_IN] }),
    ],
    'a closet in a room, or rock': () => [
      withHut({ background: BACKGROUND }),
      new TestTable({
        floor: ['aaaaaa', 'aaaaaa', 'aaa..a', 'aaa..a', 'aaaaaa', 'aaaaaa'],
        background: BACKGROUND,
      }),
    ],
    'a glade, or the edge of the map': () => [
      new TestTable({
        outdoor: true,
        floor: hall(6, 6).map((row) => `${row}gggggg`),
        secret: 'g',
        doors: [{ from: [6, 2], to: [6, 3], kind: 'secret' }],
      }),
      new TestTable({ outdoor: true, floor: hall(6, 6) }),
    ],
  };

  test.each(Object.keys(pairs))('V3.3 %s', (name) => {
    const [secret, plain] = pairs[name]();
    expect(heroesBytes(secret)).toBe(heroesBytes(plain));
    for (const table of [secret, plain]) table.play('silhouette', 'run').walk([1, 1], [2, 2]);
    expect(heroesBytes(secret)).toBe(heroesBytes(plain));
  });
});

test.each([false, true])(
  'V3.3 a closet appears with all that it holds as its door opens, outdoor %s',
  (outdoor) => {
    const table = withHut({ outdoor, background: BACKGROUND });
    function shown() {
      const { tiles, treasure } = table.view('heroes').map;
      const { squares } = dungeonGame.picture(table.state, 'heroes', tiles[0].picture);
      return [tiles[0].cells.length, squares.corners.length, treasure.length, table.state.monsters.length];
    }
    expect(table.view('overlord').figures.filter(({ hidden }) => hidden)).toHaveLength(1);
    table.play('silhouette', 'ready').walk([1, 2], [2, 2]).order('searchPassages').nextRound();
    table.play('silhouette', 'run');
    expect(shown()).toEqual([32, 32, 0, 0]);
    table.do({ type: 'door', door: table.doorId(), open: true }).walk([3, 2]);
    expect([shown(), table.pointOf('m#1')]).toEqual([
      [36, 36, 1, 1],
      [4, 3],
    ]);
  },
);

test('V3.3 heroes who start in the closet see only that', () => {
  const table = withHut({ party: { mordrog: { at: [3, 2] }, silhouette: { at: [3, 3] } } });
  expect(table.view('heroes').map.tiles[0].cells).toHaveLength(4);
});
