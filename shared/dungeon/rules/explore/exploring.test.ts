import { describe, expect, test } from 'vitest';
import { hall, TestTable } from '../../testing/table.ts';

const BEND = ['aaaab', 'aaaab', '....b', '....c', '....c', '....c'];
const TWO_ROOMS = ['aaabbb', 'aaabbb'];
const DOOR = { from: [3, 0], to: [3, 2] };
const open = (table: TestTable, index = 0) =>
  ({ type: 'door', door: table.doorId(index), open: true }) as const;

describe('reveal', () => {
  test('V3.1 a whole tile is placed on first sight, and the move pauses there with its movement kept', () => {
    const table = new TestTable({ floor: BEND });
    expect(table.explored).toBe('ab');
    table.play('silhouette', 'run').walk([1, 1], [2, 1], [3, 1], [4, 1], [4, 2]);
    expect([table.explored, table.pointOf('silhouette'), table.view().turn.movement]).toEqual([
      'abc',
      [4, 1],
      6,
    ]);
  });

  test('V3.1 figures block the sight that explores, unless the table says not', () => {
    const sketch = {
      floor: ['aaaab'],
      party: { mordrog: { at: [0, 0] }, silhouette: { at: [1, 0] } },
      monsters: [{ kind: 'beastman', at: [2, 0] }],
    };
    expect(new TestTable(sketch).explored).toBe('a');
    expect(new TestTable({ ...sketch, options: { figuresBlockExploring: false } }).explored).toBe('ab');
  });

  describe('past a gap in a wall', () => {
    const gap = (more = {}) =>
      new TestTable({
        floor: new Array(7).fill('aaaabb'),
        walls: [
          { from: [4, 0], to: [4, 4] },
          { from: [4, 5], to: [4, 7] },
        ],
        party: { mordrog: { at: [2, 1] }, silhouette: { at: [3, 0] } },
        ...more,
      });

    test('V3.1 a tile is laid when only a space beyond its first unexplored one is in sight', () => {
      expect(gap().explored).toBe('ab');
    });

    test('V3.1 rubble on the unexplored space still blocks that sight', () => {
      expect(gap({ terrain: ['', '', '', '', '....#'] }).explored).toBe('a');
    });

    test('V3.1 a game saved with that tile hidden lays it at its next step', () => {
      const table = gap();
      table.state = { ...table.state, tiles: ['explored', 'unexplored'] };
      expect(table.play('mordrog').explored).toBe('ab');
    });
  });

  test('V3.2 a fog token marks each open exit to the unexplored, and none lies behind a closed door', () => {
    const table = new TestTable({ floor: BEND });
    expect(table.view().map.fog).toEqual([table.cell(4, 3)]);
    expect(new TestTable({ floor: TWO_ROOMS, doors: [DOOR] }).view().map.fog).toEqual([]);
  });

  test('V3.3 a tile’s monsters and chests appear with it, seen or not, by party size', () => {
    const table = new TestTable({
      floor: ['aab', 'aab', '..b', '..b'],
      monsters: [
        { kind: 'beastman', at: [2, 3] },
        { kind: 'skeleton', at: [2, 1], minHeroes: 3 },
      ],
      treasure: [{ kind: 'chest', at: [2, 3] }],
    }).play('mordrog');
    expect(table.view().sight).not.toContain(table.cell(2, 3));
    expect([table.state.monsters.map(({ kind }) => kind), table.view().map.treasure.length]).toEqual([
      ['beastman'],
      1,
    ]);
  });

  test('V3.4 a monster never enters a fog space, nor opens a door on the unexplored', () => {
    const foggy = new TestTable({ floor: BEND, monsters: [{ kind: 'beastman', at: [4, 2] }] }).toOverlord();
    expect(foggy.refusal({ type: 'move', path: foggy.path([4, 3]) }, 'overlord')).toBe('refuse.noPath');
    const shut = new TestTable({
      floor: TWO_ROOMS,
      doors: [DOOR],
      monsters: [{ kind: 'beastman', at: [2, 0] }],
    }).toOverlord();
    expect(shut.refusal(open(shut), 'overlord')).toBe('refuse.unexploredDoor');
  });
});

describe('doors', () => {
  test('B2.10 a door costs 2, is worked from beside it, and stops sight while closed', () => {
    const table = new TestTable({ floor: TWO_ROOMS, doors: [DOOR] }).play('mordrog', 'run');
    expect(table.refusal(open(table))).toBe('refuse.doorTooFar');
    table.walk([1, 0], [2, 0]).do(open(table));
    expect([table.explored, table.view().turn.movement]).toEqual(['ab', 2]);
    expect(table.do({ ...open(table), open: false }).view().sight).not.toContain(table.cell(3, 0));
  });

  test('B2.10 one key serves all heroes, and of monsters only a named one uses its door', () => {
    const table = new TestTable({
      floor: TWO_ROOMS,
      doors: [{ ...DOOR, key: 'red' }],
      keys: [{ id: 'red', name: { en: 'Red key' }, colour: '#ff0000' }],
      treasure: [{ kind: 'key', key: 'red', at: [1, 1] }],
      monsters: [
        { kind: 'beastman', at: [3, 0] },
        { kind: 'beastman', at: [3, 1], boss: 'chief' },
      ],
      bosses: { chief: { name: { en: 'Chief' } } },
    });
    expect(table.play('mordrog', 'run').walk([1, 0], [2, 0]).refusal(open(table))).toBe('refuse.locked');
    table.endTurn().play('silhouette', 'run').walk([1, 1]).nextRound().play('mordrog', 'run').do(open(table));
    const close = { ...open(table), open: false };
    expect([table.toOverlord().play('m#1').refusal(close), table.play('m#2').refusal(close)]).toEqual([
      'refuse.runeDoor',
      null,
    ]);
  });

  test('B2.10 a door cannot shut on a large monster', () => {
    const sketch = { floor: TWO_ROOMS, doors: [{ ...DOOR, open: true }] };
    const table = new TestTable(sketch);
    table.do({ type: 'referee.addMonster', kind: 'hellHound', master: false, at: table.cell(5, 0) });
    table.monster().place = { cell: table.cell(2, 1), turned: true };
    expect(
      table
        .play('mordrog', 'run')
        .walk([1, 0], [2, 0])
        .refusal({ ...open(table), open: false }),
    ).toBe('refuse.doorBlocked');
  });
});

describe('secret passages', () => {
  const passage = (more = {}) =>
    new TestTable({
      floor: ['aaappb', 'aaa..b', 'aaaaab'],
      secret: 'p',
      doors: [
        { from: [3, 0], to: [3, 1], kind: 'secret' },
        { from: [5, 0], to: [5, 1], kind: 'secret' },
      ],
      party: { mordrog: { at: [0, 2] }, silhouette: { at: [0, 1] } },
      ...more,
    });
  const searched = (table: TestTable) =>
    table.play('silhouette', 'ready').order('searchPassages').nextRound().play('silhouette', 'run');
  const knownDoors = (table: TestTable) => table.view().map.doors.length;

  test('V4.3 walking past finds nothing, and a search finds the door as the next turn starts', () => {
    const table = passage().play('silhouette', 'ready').walk([1, 0], [2, 0]);
    expect(table.refusal(open(table))).toBe('refuse.noDoor');
    expect(knownDoors(table.order('searchPassages').nextRound())).toBe(0);
    expect(knownDoors(table.play('silhouette'))).toBe(1);
  });

  test.each([
    [5, 1],
    [6, 0],
  ])('V4.3 with the space in front %i away, a search finds %i', (away, found) => {
    const floor = hall(away + 1, 2).map((line) => `${line}p`);
    const table = new TestTable({
      floor,
      secret: 'p',
      doors: [{ from: [away + 1, 1], to: [away + 1, 2], kind: 'secret' }],
    });
    expect(knownDoors(searched(table))).toBe(found);
  });

  test('V3.6 a secret door opens for 2, from straight in front or diagonally, and from no further', () => {
    const table = searched(passage()).walk([1, 0]);
    expect(table.refusal(open(table))).toBe('refuse.doorTooFar');
    expect(table.walk([2, 1]).do(open(table)).view().turn.movement).toBe(10 - 2 - 2);
  });

  test('V3.7 a hero inside a passage sees all of its exits', () => {
    const table = searched(passage()).walk([1, 0], [2, 0]);
    expect(knownDoors(table.do(open(table)))).toBe(1);
    expect(knownDoors(table.walk([3, 0]))).toBe(2);
  });

  test('V3.7 so does one who starts there, or whom the referee adds there', () => {
    expect(knownDoors(passage({ party: { mordrog: { at: [3, 0] }, silhouette: { at: [0, 1] } } }))).toBe(2);
    const table = passage();
    table.do({ type: 'referee.setTile', at: table.cell(3, 0), revealed: true }, 'overlord');
    expect(knownDoors(table.do({ type: 'referee.addHero', hero: 'kirga', at: table.cell(3, 0) }))).toBe(2);
  });

  test('V3.5 a monster opens a found passage that no hero has opened, which lays it', () => {
    const table = searched(passage({ monsters: [{ kind: 'beastman', at: [2, 1] }] })).toOverlord();
    expect(table.explored).not.toContain('p');
    expect(table.offers('door').map(({ refusal }) => refusal)).toEqual([undefined]);
    table.do(open(table)).walk([2, 0], [3, 0]);
    expect([table.explored.includes('p'), table.pointOf('m#1')]).toEqual([true, [3, 0]]);
  });

  test('V3.5 a found secret door to any other unexplored tile stays closed to monsters', () => {
    const table = new TestTable({
      floor: TWO_ROOMS,
      doors: [{ from: [3, 0], to: [3, 1], kind: 'secret' }],
      walls: [{ from: [3, 1], to: [3, 2] }],
      monsters: [{ kind: 'beastman', at: [2, 1] }],
    });
    table.do({ type: 'referee.setDoor', door: table.doorId(), to: 'closed' }, 'overlord').toOverlord();
    expect(table.refusal(open(table))).toBe('refuse.unexploredDoor');
  });

  test('V3.7 a monster inside may open an exit to explored floor, and the heroes learn of it then', () => {
    const table = passage({ monsters: [{ kind: 'beastman', at: [4, 0] }] });
    table.do({ type: 'referee.setTile', at: table.cell(3, 0), revealed: true }, 'overlord').toOverlord();
    expect(knownDoors(table)).toBe(0);
    expect(knownDoors(table.do(open(table, 1), 'overlord'))).toBe(1);
  });

  test('V3.5 a monster outside opens a passage for 2 only once it is discovered', () => {
    const table = passage({ monsters: [{ kind: 'beastman', at: [2, 1] }] });
    table.do({ type: 'referee.setTile', at: table.cell(3, 0), revealed: true }, 'overlord').toOverlord();
    expect(table.refusal(open(table), 'overlord')).toBe('refuse.undiscovered');
    expect(searched(table.nextRound()).toOverlord().do(open(table), 'overlord').view().turn.movement).toBe(2);
  });
});

describe('traps', () => {
  const trapped = (kind: string, detected = false) => {
    const table = new TestTable({
      traps: [{ kind, at: [2, 0] }],
      party: { mordrog: { at: [0, 0], items: ['chainMail'] }, silhouette: { at: [0, 1] } },
    });
    table.state.traps[0].detected = detected;
    return table.play('mordrog', 'run');
  };

  test('V1.5 V3.8 a trap lies where the scenario puts it, hidden until it is sprung', () => {
    const table = trapped('spikedPit');
    expect([table.view().map.traps, table.view().map.terrain]).toEqual([[], []]);
    expect(table.view('overlord').map.traps).toEqual([
      { cell: table.cell(2, 0), kind: 'spikedPit', hidden: true },
    ]);
    expect(table.walk([1, 0], [2, 0], [3, 0]).view().map.terrain).toEqual([
      { cell: table.cell(2, 0), kind: 'pit', hidden: false },
    ]);
  });

  test('V3.9 a detected pit and a detected cave-in look the same', () => {
    expect(trapped('spikedPit', true).view()).toEqual(trapped('caveIn', true).view());
    expect(trapped('caveIn', true).view().map.traps).toMatchObject([{ kind: 'marker' }]);
  });

  test('V4.2 a search finds every trap within 5 and in sight, with no roll', () => {
    const traps = [
      [5, 6],
      [6, 1],
      [3, 1],
    ].map((at) => ({ kind: 'spikedPit', at }));
    const table = new TestTable({ traps: [...traps, { kind: 'caveIn', at: [0, 4] }], terrain: ['', '..#'] });
    table.play('silhouette', 'ready').order('searchTraps').nextRound().play('silhouette');
    expect(table.state.traps.map(({ detected }) => detected)).toEqual([true, false, false, true]);
  });

  test.each(['surge', 'enh'])(
    'V5.1 on %s a spiked pit is 2 wounds, whatever the armour, and ends the move',
    (face) => {
      const table = trapped('spikedPit').walk([1, 0], [2, 0], [3, 0]).roll(face);
      expect([table.hero('mordrog').life, table.pointOf('mordrog'), table.view().turn.movement]).toEqual([
        14,
        [2, 0],
        4,
      ]);
    },
  );

  test('V5.1 on a blank the hero picks an adjacent space, at no cost', () => {
    const table = trapped('spikedPit').walk([1, 0], [2, 0]).roll('blank');
    expect([table.state.question.side, table.offers('choose').length]).toEqual(['heroes', 5]);
    table.choose([3, 1]);
    expect([table.hero('mordrog').life, table.pointOf('mordrog'), table.view().turn.movement]).toEqual([
      16,
      [3, 1],
      4,
    ]);
  });

  test('V5.2 a cave-in is 4 wounds less the surges, and the overlord moves the hero off its rubble', () => {
    const table = trapped('caveIn').walk([1, 0], [2, 0]).roll('surge enh enh blank');
    expect([table.hero('mordrog').life, table.state.question.side]).toEqual([13, 'overlord']);
    table.choose([1, 1]);
    expect([table.pointOf('mordrog'), table.view().turn.movement, table.view().map.terrain[0].kind]).toEqual([
      [1, 1],
      4,
      'rubble',
    ]);
  });

  test('V5.3 a detected trap goes off behind a hero who passes, and in full under one who stops', () => {
    const passed = trapped('caveIn', true).walk([1, 0], [2, 0], [3, 0]);
    expect([
      passed.hero('mordrog').life,
      passed.pointOf('mordrog'),
      passed.view().map.terrain[0].kind,
    ]).toEqual([16, [3, 0], 'rubble']);
    expect(trapped('spikedPit', true).walk([1, 0], [2, 0]).roll('enh').hero('mordrog').life).toBe(14);
  });

  test('V5.1 only heroes spring a pit', () => {
    const table = new TestTable({
      traps: [{ kind: 'spikedPit', at: [4, 0] }],
      monsters: [{ kind: 'beastman', at: [5, 0] }],
    });
    expect(table.toOverlord().walk([4, 0]).state).toMatchObject({ question: null, terrain: [] });
  });
});

describe('treasure', () => {
  test('V9.4 a gold pile is 100 coins for each hero, taken in passing', () => {
    const table = new TestTable({ treasure: [{ kind: 'gold', at: [1, 0] }] })
      .play('mordrog', 'run')
      .walk([1, 0], [2, 0]);
    expect(table.state.heroes.map(({ coins }) => coins)).toEqual([400, 400]);
  });

  test.each([
    ['kilnAxe', 'choice.equip'],
    ['heronBow', 'choice.pack'],
    ['cinderRune', 'choice.pack'],
  ])('V1.8 a hero who fights only in melee, and draws %s, is advised %s', (id, advice) => {
    const party = { mordrog: { at: [0, 0], items: ['axe'] }, silhouette: { at: [0, 1] } };
    const table = new TestTable({ party, treasure: [{ kind: 'chest', at: [1, 0] }] }).play('mordrog', 'run');
    table.walk([1, 0]).state.deck = [id];
    table.do({ type: 'chest' });
    expect(table.state.question.choices[0].label.key).toBe(advice);
  });

  test('V1.8 B2.13 a chest costs 2 from its own space, and each hero keeps a treasure or takes 250 at copper', () => {
    const table = new TestTable({ treasure: [{ kind: 'chest', at: [1, 0] }] }).play('mordrog', 'run');
    expect(table.refusal({ type: 'chest' })).toBe('refuse.noChest');
    const { item } = table.walk([1, 0]).do({ type: 'chest' }).view().question;
    table.choose('choice.equip').choose('choice.cash');
    expect(item.source).toBe('copper');
    expect(table.state.heroes).toMatchObject([
      { coins: 300, items: [{ id: item.id }] },
      { coins: 550, items: [] },
    ]);
    expect(table.view().turn.movement).toBe(3);
  });
});
