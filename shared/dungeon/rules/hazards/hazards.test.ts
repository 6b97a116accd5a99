import { describe, expect, test } from 'vitest';
import { layoutOf } from '../../model/scenario/layout.ts';
import { duel, TestTable } from '../../testing/table.ts';

/** Silhouette has 12 life and speed 5. */
const running = (more) => duel('silhouette', [], {}, { monsters: [], ...more }).play('silhouette', 'run');
const her = (table) => table.hero('silhouette');

describe('terrain', () => {
  test('V5.4 each space of lava deals 1 wound and 1 burn token, and can be jumped', () => {
    const terrain = ['.^^'];
    expect(her(running({ terrain }).walk([1, 0], [2, 0], [3, 0]))).toMatchObject({
      life: 10,
      tokens: { burn: 2 },
    });
    const jumped = running({ terrain }).walk([3, 0]);
    expect([her(jumped).life, jumped.view().turn.movement]).toEqual([12, 10 - 7]);
  });

  test('V5.4 staying in lava hurts again as the turn ends', () => {
    expect(her(running({ terrain: ['^'] }).endTurn())).toMatchObject({ life: 11, tokens: { burn: 1 } });
  });

  test('B4.5 on ice a surge ends the turn, unless the figure treads ice', () => {
    const table = running({ terrain: ['.**'] })
      .walk([1, 0], [2, 0], [3, 0])
      .roll('enh')
      .roll('surge');
    expect([table.pointOf('silhouette'), her(table).done]).toEqual([[2, 0], true]);
    const shod = duel('silhouette', ['crampons'], {}, { monsters: [], terrain: ['.**'] }).play(
      'silhouette',
      'run',
    );
    expect(shod.walk([1, 0], [2, 0], [3, 0]).pointOf('silhouette')).toEqual([3, 0]);
  });

  test('B4.4 mud and trees cost 2 to enter', () => {
    expect(
      running({ terrain: ['.%T'] })
        .walk([1, 0], [2, 0], [3, 0])
        .view().turn.movement,
    ).toBe(10 - 5);
  });

  test.each([
    ['..T', 'refuse.noSight'],
    ['....T', 'refuse.cloaked'],
    ['..:', 'refuse.noSight'],
    ['....:', 'refuse.noSight'],
    [':', 'refuse.noSight'],
    ['..%~', null],
  ])('B4.4 B4.6 a shot 4 spaces over “%s” meets %s', (row, refusal) => {
    const table = duel('silhouette', ['bow'], { at: [4, 0] }, { terrain: [row] }).play(
      'silhouette',
      'battle',
    );
    expect(table.refusal(table.attackCommand('m#1'))).toBe(refusal);
  });
});

describe('lava is a trap', () => {
  const HIDDEN = [{ kind: 'lava', at: [2, 0], to: [3, 0] }];
  const lavaShown = (table) => table.view().map.terrain.filter(({ kind }) => kind === 'lava').length;

  test('V5.4 V7.8 it takes 1 of Corbin’s 8 life', () => {
    const table = duel('corbin', [], {}, { monsters: [], terrain: ['.^'] }).play('corbin', 'run');
    expect(table.walk([1, 0]).hero('corbin').life).toBe(7);
  });

  test.each([
    ['enh blank blank blank blank', 7],
    ['enh enh enh blank blank', 6],
    ['blank blank blank blank blank', 8],
  ])('V6.11 V7.8 swallowed, Corbin rolls %s and has %i life, whatever the Tricksters', (faces, life) => {
    const monsters = [
      { kind: 'iceWyrm', master: true, at: [3, 0] },
      { kind: 'kobold', master: true, at: [9, 6] },
    ];
    const table = duel('corbin', [], {}, { monsters });
    Object.assign(table.hero('corbin'), { inside: 'm#1', place: table.monster().place });
    expect(table.play('corbin').roll(faces).hero('corbin').life).toBe(life);
  });

  test('V5.4 V3.8 hidden, it looks like floor until it burns a hero, and then stays', () => {
    const table = running({ traps: HIDDEN });
    expect(table.view()).toEqual(running({}).view());
    table.walk([1, 0], [2, 0], [3, 0], [4, 0]);
    expect([table.pointOf('silhouette'), lavaShown(table), table.state.traps]).toEqual([[2, 0], 2, []]);
    expect(her(table)).toMatchObject({ life: 11, tokens: { burn: 1 } });
    expect(her(table.walk([3, 0], [4, 0]))).toMatchObject({ life: 10, tokens: { burn: 2 } });
  });

  test('V5.4 V3.9 a search lays it on the map, and a monster springs it', () => {
    const searching = duel('silhouette', [], {}, { monsters: [], traps: HIDDEN }).play('silhouette', 'ready');
    expect(lavaShown(searching.order('searchTraps').nextRound().play('silhouette'))).toBe(2);
    const table = duel('silhouette', [], { at: [4, 0] }, { traps: HIDDEN })
      .toOverlord()
      .walk([3, 0]);
    expect([table.monster().life, lavaShown(table)]).toEqual([7, 2]);
  });
});

describe('a detected cave-in', () => {
  function beside(monster, at) {
    const table = duel('silhouette', ['sword'], monster, { traps: [{ kind: 'caveIn', at }] });
    table.state.traps[0].detected = true;
    return table;
  }
  const NAGA = { kind: 'naga', at: [3, 1] };

  test('V5.3 spares a hero whom a naga grabs on it, even when she then attacks', () => {
    const table = beside(NAGA, [2, 0]).play('silhouette', 'advance').walk([1, 0], [2, 0], [3, 0]);
    expect([table.pointOf('silhouette'), table.state.holds.length, table.topic]).toEqual([
      [2, 0],
      1,
      undefined,
    ]);
    table.attack('m#1');
    expect([her(table).life, table.state.attack !== null, table.state.traps.length]).toEqual([12, true, 1]);
  });

  test('V5.3 falls on a hero who chose to stop there, naga or not', () => {
    const table = beside(NAGA, [2, 0]).play('silhouette', 'advance').walk([1, 0], [2, 0]);
    expect(her(table.roll('blank blank blank blank')).life).toBe(12 - 4);
  });

  test('V5.3 spares a hero who is thrown on it, and goes off behind her', () => {
    const table = beside({ kind: 'ogre' }, [0, 3]).suffer('silhouette', '2/1* 1/1 3/0').choose([0, 3]);
    expect([table.topic, table.logged('log.moved').length]).toEqual([undefined, 1]);
    table.nextRound().play('silhouette', 'run').walk([0, 4]);
    expect([her(table).life, table.logged('log.trapBehind').length]).toEqual([12 - 1, 1]);
  });
});

describe('blades and darts', () => {
  const BLADES = [{ kind: 'blades', at: [2, 0], to: [2, 1] }];

  test('V5.6 hidden blades start under a hero, for 1 wound and 1 bleed token, and cut again in each space', () => {
    const table = running({ traps: BLADES });
    expect(table.view().map.traps).toEqual([]);
    expect(her(table.walk([1, 0], [2, 0], [3, 0]))).toMatchObject({ life: 11, tokens: { bleed: 1 } });
    expect(her(table.walk([2, 1], [3, 1]))).toMatchObject({ life: 10, tokens: { bleed: 2 } });
  });

  test('V5.6 a monster starts them too', () => {
    const table = duel('silhouette', [], { at: [3, 0] }, { traps: BLADES })
      .toOverlord()
      .walk([2, 0]);
    expect([table.monster().life, table.view().map.traps.length]).toEqual([7, 2]);
  });

  test('V3.9 detected blades are shown as what they are, and are live', () => {
    const table = duel('silhouette', [], {}, { monsters: [], traps: BLADES })
      .play('silhouette', 'ready')
      .order('searchTraps')
      .nextRound();
    expect(
      table
        .play('silhouette', 'run')
        .view()
        .map.traps.map(({ kind }) => kind),
    ).toEqual(['blades', 'blades']);
    expect(her(table.walk([1, 0], [2, 0], [3, 0])).life).toBe(11);
  });

  test('B4.7 each step among darts deals 1 wound and 1 daze token, unless an enhancement is rolled', () => {
    const table = running({ traps: [{ kind: 'darts', at: [1, 0], to: [3, 1] }] })
      .walk([1, 0])
      .roll('enh');
    expect(her(table.walk([2, 0], [3, 0]).roll('surge').roll('blank'))).toMatchObject({
      life: 10,
      tokens: { daze: 2 },
    });
  });

  test('V5.2 a cave-in under a hero who is passing a friend moves the friend off the rubble too', () => {
    const party = { silhouette: { at: [0, 0] }, kirga: { at: [1, 0] } };
    const table = running({ party, traps: [{ kind: 'caveIn', at: [1, 0] }] }).walk([1, 0], [2, 0]);
    expect(table.roll('surge surge surge surge').choose([2, 0]).pointOf('kirga')).not.toEqual([1, 0]);
  });

  test('V6.7 each Trickster in play adds 1 to a trap, lava included', () => {
    const monsters = [
      [9, 5],
      [9, 6],
    ].map((at) => ({ kind: 'kobold', master: true, at }));
    const table = running({ monsters, terrain: ['.^'], traps: [{ kind: 'spikedPit', at: [2, 0] }] });
    expect(her(table.walk([1, 0], [2, 0]).roll('enh')).life).toBe(12 - (1 + 2) - (2 + 2));
  });

  test('V5.1 Knockback throws a hero into a hidden pit, which springs', () => {
    const table = duel('silhouette', [], { kind: 'ogre' }, { traps: [{ kind: 'spikedPit', at: [0, 3] }] });
    table.suffer('silhouette', '2/1* 1/1 3/0').choose([0, 3]).roll('enh');
    expect([her(table).life, table.view().map.terrain[0].kind]).toEqual([12 - 1 - 2, 'pit']);
  });
});

describe('boulders', () => {
  const party = { silhouette: { at: [4, 1] }, kirga: { at: [0, 7] } };
  const lane = (more = {}) => new TestTable({ party, boulders: [{ at: [0, 0], heading: 'east' }], ...more });
  const cornerOf = (table) =>
    table.state.rollers.map(({ cells }) => layoutOf(table.state.setup.scenario).pointOf(cells[0]));

  test('V3.8 a boulder is in plain view, and blocks like a wall', () => {
    const table = lane().play('silhouette', 'run');
    expect(table.view().map.rollers).toMatchObject([{ kind: 'boulder', hidden: false }]);
    expect(table.refusal({ type: 'move', path: table.path([3, 1], [2, 1], [1, 1], [1, 2]) })).toBe(
      'refuse.noPath',
    );
  });

  test('V5.5 it rolls at the end of the overlord’s turn by the range on red and yellow, and an X counts 0', () => {
    const table = lane({ monsters: [{ kind: 'beastman', at: [9, 7] }] }).toOverlord();
    expect(table.dice).toBeNull();
    expect(table.do({ type: 'endOverlordTurn' }).dice).toEqual(['red', 'yellow']);
    expect(cornerOf(table.roll('X 2/1'))).toEqual([[2, 0]]);
  });

  test('V5.5 a hero run over keeps 1 life and is set off its path; a monster dies, and rubble is cleared', () => {
    const table = lane({ monsters: [{ kind: 'golem', at: [5, 0] }], terrain: ['..#'] })
      .nextRound()
      .roll('2/2 3/0');
    expect([
      her(table).life,
      table.pointOf('silhouette')[1],
      table.state.monsters,
      table.view().map.terrain,
    ]).toEqual([1, 2, [], []]);
  });

  test.each(['...^^', '...^.^', '....^^', '...oo'])(
    'V5.5 beside “%s” the hero is set on the floor that is as near, at 1 life',
    (row) => {
      const table = lane({ terrain: ['', '', row] })
        .toOverlord()
        .roll('1/3 2/1');
      expect([her(table).life, table.pointOf('silhouette'), table.logged('log.movedAside').length]).toEqual([
        1,
        [row.padEnd(6, '.').indexOf('.', 3), 2],
        1,
      ]);
    },
  );

  test('V5.5 an unconscious hero stays at 0, and one in a pit is safe', () => {
    const fallen = lane().do({ type: 'referee.setStat', figureId: 'silhouette', stat: 'life', value: 0 });
    expect(her(fallen.toOverlord().roll('2/2 3/0')).life).toBe(0);
    expect(
      her(
        lane({ terrain: ['', '....o'] })
          .toOverlord()
          .roll('2/2 3/0'),
      ).life,
    ).toBe(12);
  });

  test('B4.8 a ramp turns it, and a wall or a pit destroys it', () => {
    const cornerAfter = (more) => cornerOf(lane(more).toOverlord().roll('1/3 2/1'));
    expect(cornerAfter({ ramps: [{ at: [1, 0], heading: 'south' }] })).toEqual([[1, 2]]);
    expect(cornerAfter({ walls: [{ from: [3, 0], to: [3, 1] }] })).toEqual([]);
    expect(cornerAfter({ terrain: ['..oo', '..oo'] })).toEqual([]);
  });
});

describe('crushing walls', () => {
  const traps = [{ kind: 'crushingWall', at: [4, 0], to: [4, 1], heading: 'west' }];
  const closing = () =>
    new TestTable({ party: { silhouette: { at: [2, 2] }, kirga: { at: [0, 7] } }, traps }).play(
      'silhouette',
      'run',
    );

  test('B4.9 it is hidden until a hero steps in its way, then pushes for 1 wound at the start of each overlord’s turn', () => {
    const table = closing();
    expect(table.view().map.rollers).toEqual([]);
    table.walk([3, 1]).toOverlord();
    expect([table.pointOf('silhouette'), her(table).life]).toEqual([[2, 1], 11]);
  });

  test('B4.9 it strikes down a figure pinned against a wall, and is then gone', () => {
    const table = closing().walk([1, 1]).walk([0, 1]);
    for (let round = 0; round < 4; round++) table.toOverlord();
    expect([her(table).life, table.state.rollers]).toEqual([0, []]);
  });
});
