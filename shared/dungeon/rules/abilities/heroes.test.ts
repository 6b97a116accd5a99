import { describe, expect, test } from 'vitest';
import { duel, TestTable } from '../../testing/table.ts';

test('V7.4 Lyssa has her attacker re-roll one die, the red included, and cannot dodge', () => {
  const table = duel('lyssa', [], {}).play('lyssa', 'ready');
  expect(table.refusal({ type: 'order', order: 'dodge' })).toBe('refuse.orderForbidden');
  expect(table.suffer('lyssa', '0/4 1/1').view().question).toMatchObject({
    side: 'heroes',
    allowed: [0, 1],
    suggested: [0],
    limit: 1,
  });
  expect(
    table
      .do({ type: 'reroll', dice: [0] })
      .roll('X')
      .hero('lyssa').life,
  ).toBe(8);
});

describe('Astarra', () => {
  const USE = { type: 'useAbility', ability: 'telekinesis' };
  const room = (more) =>
    new TestTable({
      floor: ['aaaaaabb', 'aaaaaabb', 'aaaaaabb'],
      walls: [{ from: [6, 1], to: [6, 3] }],
      doors: [{ from: [6, 0], to: [6, 1] }],
      party: { astarra: { at: [0, 0] }, kirga: { at: [1, 0] } },
      ...more,
    }).play('astarra');

  test('V7.5 for 1 fatigue, once a turn, she opens a door that she sees past figures', () => {
    const table = room({}).do(USE).choose('offer.open');
    expect([table.state.doors[0].open, table.hero('astarra').fatigue, table.refusal(USE)]).toEqual([
      true,
      4,
      'refuse.onceATurn',
    ]);
  });

  test('V7.5 she springs a detected trap, and not a hidden one', () => {
    const table = room({ traps: [{ kind: 'caveIn', at: [3, 2] }] });
    table.do({ type: 'referee.setTrap', at: table.cell(4, 1), kind: 'spikedPit', detected: true }).do(USE);
    expect(table.offers('choose').filter(({ label }) => label.key === 'choice.springTrap')).toHaveLength(1);
    expect(table.choose('choice.springTrap').view().map.terrain).toMatchObject([
      { cell: table.cell(4, 1), kind: 'pit' },
    ]);
  });

  test('V7.5 she moves a small figure or a chest by one space, but no large figure', () => {
    const more = {
      monsters: [
        { kind: 'beastman', at: [3, 0] },
        { kind: 'ogre', at: [4, 1] },
      ],
      treasure: [{ kind: 'chest', at: [2, 2] }],
    };
    expect(() => room(more).do(USE).choose([4, 1])).toThrow('no answer');
    expect(() => room(more).do(USE).choose([3, 0]).choose([5, 0])).toThrow('no answer');
    expect(room(more).do(USE).choose([3, 0]).choose([2, 0]).pointOf('m#1')).toEqual([2, 0]);
    const table = room(more).do(USE).choose([2, 2]).choose([1, 2]);
    expect(table.state.treasure[0].cell).toBe(table.cell(1, 2));
  });

  test('V7.5 thinking better of it costs nothing', () => {
    const table = room({}).do(USE).choose('choice.neverMind');
    expect([table.hero('astarra').fatigue, table.refusal(USE)]).toEqual([5, null]);
  });
});

describe('Corbin', () => {
  // A beastman's 4 + 1 + 2 is 5 past his armour, which is 3 wounds by steps.
  test.each([
    [[], '0/4 1/1', 2],
    [['ironShield'], '0/4 1/1', 1],
    [[], '2/1* 3/0', 1],
  ])(
    'V7.8 with %j against %s he takes %i: steps, then shields, then his own 1 less, but at least 1',
    (items, faces, wounds) => {
      expect(duel('corbin', items, {}).suffer('corbin', faces).hero('corbin').life).toBe(8 - wounds);
    },
  );

  test('V7.8 a shield that cancels his only wound leaves him none', () => {
    expect(duel('corbin', ['ironShield'], {}).suffer('corbin', '2/1* 3/0').hero('corbin').life).toBe(8);
  });
});

test.each([
  [1, 2],
  [3, 3],
  [5, 4],
])(
  'V7.9 at level %i Bogran deals %i more to a target that did not see him as his turn began',
  (level, bonus) => {
    const woundsWith = (terrain) => {
      const table = duel('bogran', ['crossbow'], { kind: 'skeleton', at: [2, 0] }, { level, terrain })
        .play('bogran', 'advance')
        .walk([1, 1]);
      return table.monster().maxLife - table.strike('m#1', '2/2 0/3 blank blank').monster().life;
    };
    expect(woundsWith(['.#']) - woundsWith([])).toBe(bonus);
  },
);

test('V7.9 on guard, Bogran deals 2 more to a monster that did not see him as the overlord’s turn began', () => {
  const woundsWith = (terrain) => {
    const table = duel('bogran', ['crossbow'], { at: [2, 0] }, { terrain });
    table.play('bogran', 'ready').order('guard').toOverlord().play('m#1').walk([1, 1]);
    table.choose().roll('2/2 0/3 blank blank');
    if (table.topic === 'spend') table.choose();
    return table.monster().maxLife - table.monster().life;
  };
  expect([woundsWith([]), woundsWith(['.#'])]).toEqual([2 + 3 - 2, 2 + 3 + 2 - 2]);
});

describe('Jonas', () => {
  /** A master skeleton has 10 life, 1 armour and Undying. */
  const hit = (faces) =>
    duel('jonas', ['axe'], { kind: 'skeleton', master: true }).play('jonas', 'battle').strike('m#1', faces);

  test('V7.10 a monster that he leaves at 2 life surrenders, with no Undying, and still pays', () => {
    const table = hit('0/4 0/3 enh enh');
    expect([table.state.monsters, table.dice, table.hero('jonas').coins]).toEqual([[], null, 350]);
  });

  test('V7.10 at 3 life it fights on, and one that he kills outright rolls for Undying (V6.9)', () => {
    const table = hit('0/4 0/3 enh blank');
    expect(table.monster().life).toBe(3);
    expect(table.strike('m#1', '0/4 0/3 enh enh').roll('surge').monster().life).toBe(10);
  });
});

test('V7.11 monsters by Skye have 1 armour less, and start their turn with 1 movement less', () => {
  const monsters = [
    { kind: 'beastman', at: [6, 0] },
    { kind: 'beastman', at: [7, 0] },
  ];
  const table = duel('vyrah', [], {}, { monsters }).play('vyrah').endTurn();
  expect(() => table.choose([6, 0])).toThrow('no answer');
  table.choose([5, 0]).toOverlord();
  expect(
    table
      .view()
      .figures.slice(2)
      .map(({ armour }) => armour),
  ).toEqual([1, 2]);
  expect([table.play('m#1').view().turn.movement, table.play('m#2').view().turn.movement]).toEqual([3, 4]);
});

test('V7.12 Red Scorpion trades once a turn, either way', () => {
  const USE = { type: 'useAbility', ability: 'bloodTrade' };
  const table = duel('redScorpion', [], {}, { monsters: [] });
  Object.assign(table.hero('redScorpion'), { life: 5, fatigue: 2 });
  expect(table.play('redScorpion').do(USE).choose('choice.forLife').hero('redScorpion')).toMatchObject({
    life: 6,
    fatigue: 1,
  });
  expect(table.refusal(USE)).toBe('refuse.onceATurn');
  expect(
    table.nextRound().play('redScorpion').do(USE).choose('choice.forFatigue').hero('redScorpion'),
  ).toMatchObject({ life: 5, fatigue: 2 });
});
