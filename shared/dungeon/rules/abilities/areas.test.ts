import { describe, expect, test } from 'vitest';
import { duel, hall, TestTable } from '../../testing/table.ts';

const beastmen = (...points) => points.map((at) => ({ kind: 'beastman', at }));
const lives = (table) => table.state.monsters.map(({ life }) => life);

describe('Blast', () => {
  /** The lava beetle rolls blue and green, with Blast 1. Silhouette and Kirga have 1 armour. */
  const beetle = (more = {}) =>
    new TestTable({
      party: { silhouette: { at: [3, 3] }, kirga: { at: [5, 3] } },
      monsters: [{ kind: 'lavaBeetle', at: [4, 1] }, ...beastmen([4, 4])],
      ...more,
    })
      .toOverlord()
      .play('m#1');

  test('B5.5 it is aimed at an empty space, and hits friends too; the offer names them all first', () => {
    const table = beetle().attackAll('blast', 'silhouette', 'kirga', 'm#2').roll('2/2 0/3');
    // 5 damage: 4 past a hero's armour is 3 wounds by steps, and 3 past the beastman's is 3.
    expect([table.hero('silhouette').life, table.hero('kirga').life, table.monster(2).life]).toEqual([
      9, 13, 5,
    ]);
  });

  test('B5.5 a wall shields a figure from the centre', () => {
    const table = beetle({ walls: [{ from: [5, 2], to: [5, 5] }] });
    table.do({ type: 'attack', weapon: null, area: 'blast', target: table.cell(4, 3) });
    expect(table.state.attack.victims).toEqual(['silhouette', 'm#2']);
  });

  test('B5.5 surges buy it after the roll, and the answer shows whom it would catch', () => {
    const table = duel('carthos', ['sunburst'], {}, { monsters: beastmen([2, 0], [3, 0], [4, 0]) }).play(
      'carthos',
      'battle',
    );
    table.attack('m#1').roll('1/3* 1/2 surge surge blank');
    expect(table.offers('choose')[0].victims).toEqual(['m#1', 'm#2']);
    // 5 rolled and Carthos's 2, less 2 armour.
    expect(lives(table.choose())).toEqual([3, 3, 8]);
  });

  test('V6.15 Shadowcloak stops a shot from afar, but not a Blast centred next to the figure', () => {
    const elf = { kind: 'deepElf', at: [4, 0] };
    const table = duel('carthos', ['plagueStaff'], elf).play('carthos', 'battle');
    const blastAt = (x) => ({ type: 'attack', weapon: 0, area: 'blast', target: table.cell(x, 1) });
    expect(table.refusal(table.attackCommand('m#1'))).toBe('refuse.cloaked');
    // Blast 2 covers the elf from either centre.
    expect(table.refusal(blastAt(6))).toBe('refuse.noTarget');
    expect(table.do(blastAt(5)).state.attack.victims).toEqual(['m#1']);
  });

  test('V6.15 a cloaked figure does not block sight', () => {
    const behind = (kind) => {
      const table = duel(
        'silhouette',
        ['bow'],
        {},
        { monsters: [...beastmen([4, 0]), { kind, at: [2, 0] }] },
      );
      return table.play('silhouette', 'battle').refusal(table.attackCommand('m#1'));
    };
    expect([behind('deepElf'), behind('ferrox')]).toEqual([null, 'refuse.noSight']);
  });
});

test('V6.20 Bolt is 8 long and 2 wide, has 8 placements, and ignores range', () => {
  const monsters = beastmen([9, 4], [5, 5], [10, 4], [5, 3]);
  const table = new TestTable({
    party: { carthos: { at: [1, 4], items: ['needleRune'] }, kirga: { at: [0, 7] } },
    monsters,
  }).play('carthos', 'battle');
  const placements = [...Array(25).keys()].filter((index) => {
    const target = table.cell((index % 5) - 1, Math.floor(index / 5) + 2);
    return table.refusal({ type: 'attack', weapon: 0, area: 'bolt', target }) !== 'refuse.noArea';
  });
  expect(placements).toHaveLength(8);
  table.attackAll('bolt', 'm#1', 'm#2').roll('2/2 1/1 blank blank blank').choose();
  // 3 rolled and Carthos's 2, with all the armour pierced.
  expect(lives(table)).toEqual([3, 3, 8, 8]);
});

test('B5.5 Sweep hits every enemy in reach, and no friend', () => {
  const party = { mordrog: { at: [1, 1], items: ['scythe'] }, kirga: { at: [0, 1] } };
  const table = new TestTable({ party, monsters: beastmen([2, 1], [1, 2], [3, 1]) }).play(
    'mordrog',
    'battle',
  );
  table.attackAll('sweep', 'm#1', 'm#2').roll('0/4 1/1 blank blank blank').choose();
  expect([...lives(table), table.hero('kirga').life]).toEqual([5, 5, 8, 16]);
});

test('B5.5 Leap crosses up to twice the movement left, hits all that it crosses, and ends the move', () => {
  const party = { silhouette: { at: [2, 2] }, kirga: { at: [2, 5] } };
  const table = new TestTable({
    floor: hall(5, 14),
    party,
    monsters: [{ kind: 'bloodApe', at: [2, 0] }],
  }).toOverlord();
  const leapTo = (y) => ({ type: 'attack', weapon: null, area: 'leap', target: table.cell(2, y) });
  expect([table.refusal(leapTo(8)), table.refusal(leapTo(9)), table.refusal(leapTo(5))]).toEqual([
    null,
    'refuse.noArea',
    'refuse.noArea',
  ]);
  table.do(leapTo(6)).roll('0/4 1/1');
  expect([
    table.hero('silhouette').life,
    table.hero('kirga').life,
    table.pointOf('m#1'),
    table.state.round,
  ]).toEqual([9, 13, [2, 6], 2]);
});
