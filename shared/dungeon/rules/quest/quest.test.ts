import { describe, expect, test } from 'vitest';
import { dungeonGame } from '../../game.ts';
import { duel, hall, TestTable } from '../../testing/table.ts';

const text = (en) => ({ en });
// biome-ignore lint/suspicious/noThenProperty: the format's own word
const trigger = (when, more, ...actions) => ({ when, ...more, then: actions });
const ACTOR = { kind: 'actor' };
const HEROES = { kind: 'heroes' };
const BOSS = { kind: 'boss', boss: 'lich' };
const object = (id, at, more) => ({ id, name: text(id), icon: 'star-altar', at, ...more });
const count = (counter) => ({ kind: 'count', counter });
const counted = (table) => Object.fromEntries(table.state.counters.map(({ name, value }) => [name, value]));
const quest = (more) => duel('mordrog', ['sword'], {}, { monsters: [], ...more });
const boss = (at) => ({
  monsters: [{ kind: 'beastman', at, boss: 'lich' }],
  bosses: { lich: { name: text('Lich') } },
});

/** Mordrog stands by a lever, and pulls it. */
function pulled(actions, more = {}, conditions = []) {
  const table = quest({
    levers: [{ id: 'winch', name: text('Winch'), at: [0, 1] }],
    triggers: [trigger('leverPulled', { if: conditions }, ...actions)],
    ...more,
  }).play('mordrog', 'run');
  return table.do({ type: 'lever', at: table.cell(0, 1) });
}

/** A sword and three black dice: 4 + 2 damage. */
const SIX_DAMAGE = '0/4 1/2 blank blank blank';

describe('objects', () => {
  const altars = () =>
    quest({
      ...boss([1, 1]),
      objects: [
        object('north', [1, 0], { life: 1, lifePerHero: 2, armour: 2 }),
        object('south', [0, 1], { life: 1 }),
      ],
      triggers: [
        trigger(
          'always',
          {
            if: [
              {
                kind: 'all',
                not: true,
                among: ['north', 'south'].map((id) => ({ kind: 'broken', object: id })),
              },
            ],
          },
          { kind: 'affect', whom: BOSS, does: [{ kind: 'trait', trait: 'invulnerable' }] },
        ),
      ],
    });
  const idOf = (table, name) => table.view().figures.find((figure) => figure.name.en === name)?.id;

  test('a boss takes no wound until both altars are broken, and the odds say so', () => {
    const table = altars().play('mordrog', 'battle');
    const wounds = () => table.offers('attack').find(({ figureId }) => figureId === 'm#1').odds.wounds;
    expect(wounds()).toBe(0);
    table.strike('m#1', SIX_DAMAGE).strike(idOf(table, 'north'), SIX_DAMAGE);
    // The altar has 1 + 2 × 2 life, and 6 damage less 2 armour takes 4.
    expect([table.monster().life, table.view().figures.find(({ object }) => object).life]).toEqual([8, 1]);
    table.nextRound().play('mordrog', 'battle').strike(idOf(table, 'north'), SIX_DAMAGE);
    expect(table.logged('log.ruleEnds')).toEqual([]);
    table.strike(idOf(table, 'south'), SIX_DAMAGE).nextRound().play('mordrog', 'battle');
    expect(wounds()).toBeGreaterThan(0);
    table.strike('m#1', SIX_DAMAGE);
    expect([table.monster().life, table.logged('log.objectBroken').length]).toEqual([4, 2]);
    expect(table.hero('mordrog').record.kills).toBe(0);
  });

  test('one with life takes no turn, holds nobody and is no monster', () => {
    const table = quest({
      options: { engagement: true },
      objects: [object('idol', [1, 0], { life: 5 })],
      triggers: [trigger('conditionsMet', { if: [{ kind: 'monsters', atMost: 0 }] }, count('calm'))],
    });
    expect([table.state.holds, counted(table)]).toEqual([[], { calm: 1 }]);
    expect(table.toOverlord().state.round).toBe(2);
  });

  test('a portable one is picked up for 1 movement, follows its carrier, and meets a goal once it is brought', () => {
    const table = quest({
      objects: [object('lamp', [1, 0], { portable: true })],
      regions: [{ id: 'niche', at: [3, 0], to: [3, 0] }],
      objectives: [{ text: text('Bring it'), goal: { kind: 'bring', object: 'lamp', region: 'niche' } }],
    }).play('mordrog', 'run');
    table.do({ type: 'takeObject', object: 0 }).walk([1, 0], [2, 0]);
    expect([table.view().turn.movement, table.view().map.objects[0].cell]).toEqual([3, table.cell(2, 0)]);
    expect(table.walk([3, 0]).state.result.winner).toBe('heroes');
  });

  test('a carrier who falls lets go, and nobody can take it from one who stands', () => {
    const fell = { kind: 'affect', whom: ACTOR, does: [{ kind: 'wound', amount: 99 }] };
    const table = quest({
      objects: [object('lamp', [1, 0], { portable: true, use: {} })],
      triggers: [trigger('objectUsed', {}, fell), trigger('objectDropped', { of: 'lamp' }, count('dropped'))],
    }).play('mordrog', 'run');
    table.do({ type: 'takeObject', object: 0 });
    expect(table.refusal({ type: 'takeObject', object: 0 })).toBe('refuse.objectCarried');
    table.do({ type: 'useObject', object: 0 });
    expect(table.view().map.objects).toMatchObject([{ state: 'lying', cell: table.cell(0, 0) }]);
    expect(counted(table)).toEqual({ dropped: 1 });
  });

  test('one is used from the next space, as many times as it allows', () => {
    const table = quest({ objects: [object('crank', [2, 0], { use: { times: 2 } })] }).play('mordrog', 'run');
    const use = { type: 'useObject', object: 0 };
    expect(table.refusal(use)).toBe('refuse.objectTooFar');
    expect(table.walk([1, 0]).do(use).do(use).refusal(use)).toBe('refuse.noObject');
  });
});

test('a barred door is worked by no hero and no boss, whether it is shut or open', () => {
  const doors = [{ id: 'gate', from: [1, 0], to: [1, 1], barred: true }];
  const shut = quest({ doors, ...boss([1, 0]) }).play('mordrog', 'run');
  const open = { type: 'door', door: shut.doorId(), open: true };
  expect(shut.refusal(open)).toBe('refuse.barred');
  expect(shut.toOverlord().play('m#1').refusal(open)).toBe('refuse.barred');
  const opened = pulled([{ kind: 'openDoor', door: 'gate' }], { doors });
  expect([opened.state.doors[0].open, opened.refusal({ ...open, open: false })]).toEqual([
    true,
    'refuse.barred',
  ]);
});

describe('actions', () => {
  test('wounds, healing and coins reach the figures that are named, and no others', () => {
    const does = [
      { kind: 'wound', amount: 5 },
      { kind: 'heal', amount: 2 },
    ];
    const regions = [{ id: 'south', at: [0, 6], to: [3, 7] }];
    const before = quest().hero('mordrog').coins;
    const table = pulled(
      [
        { kind: 'affect', whom: { ...HEROES, region: 'south' }, does },
        { kind: 'coins', whom: ACTOR, by: -9999 },
      ],
      { regions },
    );
    const lost = table.state.heroes.map(({ life, maxLife }) => maxLife - life);
    expect([lost, table.hero('mordrog').coins, table.hero('kirga').coins]).toEqual([[0, 3], 0, before]);
  });

  test('a push stops at a wall or a figure, and those in front go first', () => {
    const monsters = [
      [3, 3],
      [4, 3],
      [3, 5],
    ].map((at) => ({ kind: 'kobold', at }));
    const push = { kind: 'move', whom: { kind: 'monsters' }, heading: 'east', spaces: 3 };
    const table = pulled([push], { monsters, walls: [{ from: [7, 3], to: [7, 4] }] });
    expect(['m#1', 'm#2', 'm#3'].map(table.pointOf)).toEqual([
      [5, 3],
      [6, 3],
      [6, 5],
    ]);
  });

  test('a teleport into an unexplored room reveals it', () => {
    const table = pulled([{ kind: 'teleport', whom: HEROES, region: 'cell' }], {
      floor: hall(2, 8).map((row) => `${row}.bb`),
      regions: [{ id: 'cell', at: [3, 2], to: [4, 2] }],
    });
    expect([table.explored, table.pointOf('mordrog'), table.pointOf('kirga')]).toEqual([
      'ab',
      [3, 2],
      [4, 2],
    ]);
  });

  test('a removed boss is not slain', () => {
    const table = pulled([{ kind: 'remove', whom: { kind: 'everyone' } }], boss([5, 5]));
    expect([table.state.monsters, table.state.slainBosses, table.state.heroes.length]).toEqual([[], [], 2]);
  });

  test('a transformed boss keeps its name and its wounds, and finds room for a larger base', () => {
    const hurt = { kind: 'affect', whom: BOSS, does: [{ kind: 'wound', amount: 3 }] };
    const table = pulled(
      [hurt, { kind: 'transform', whom: BOSS, monster: 'ogre', keepsWounds: true }],
      boss([11, 7]),
    );
    const { name, cells, life, maxLife } = table.view().figures.at(-1);
    expect([name.en, cells.length, maxLife - life, table.monster().kind]).toEqual(['Lich', 4, 3, 'ogre']);
  });

  test('a counter is put back to 0', () => {
    const table = pulled([
      count('bells'),
      count('bells'),
      { kind: 'resetCounter', counter: 'bells' },
      count('bells'),
    ]);
    expect(counted(table)).toEqual({ bells: 1 });
  });

  test('items are given and taken', () => {
    const table = pulled([
      { kind: 'take', whom: HEROES, item: 'sword' },
      { kind: 'give', whom: ACTOR, item: 'axe' },
    ]);
    expect(table.hero('mordrog').items.map(({ id }) => id)).toEqual(['axe']);
  });

  test.each([
    ['surge surge', { won: 1 }],
    ['surge enh', { lost: 1 }],
  ])('a roll of %s for two surges branches', (faces, expected) => {
    const roll = { kind: 'roll', dice: ['black', 'black'], total: 'surges', atLeast: 2 };
    const table = pulled([{ ...roll, success: [count('won')], failure: [count('lost')] }]);
    expect(counted(table.roll(faces))).toEqual(expected);
  });

  test('a choice offers the answers whose conditions hold, to the side that is asked', () => {
    const options = [
      { label: text('Never'), if: [{ kind: 'round', atLeast: 9 }] },
      { label: text('Left'), actions: [count('left')] },
      { label: text('Right'), actions: [count('right')] },
    ];
    const table = pulled([{ kind: 'choose', side: 'overlord', text: text('Which?'), options }]);
    expect(table.offers('choose', 'heroes')).toEqual([]);
    expect(table.offers('choose', 'overlord').map(({ label }) => label.params.name.en)).toEqual([
      'Left',
      'Right',
    ]);
    expect(counted(table.do({ type: 'choose', choice: 1 }, 'overlord'))).toEqual({ right: 1 });
  });

  test('the figure that is picked is the one who acts', () => {
    const actions = [{ kind: 'affect', whom: ACTOR, does: [{ kind: 'tokens', token: 'web', amount: 1 }] }];
    const table = pulled([{ kind: 'pick', side: 'heroes', text: text('Who?'), whom: HEROES, actions }]);
    expect(table.choose([0, 7]).state.heroes.map(({ tokens }) => tokens)).toEqual([{}, { web: 1 }]);
  });

  test('a picture can be fetched by the heroes only once it has been shown', () => {
    const picture = 'ab'.repeat(32);
    const action = { kind: 'picture', picture };
    const waiting = quest({ triggers: [trigger('heroFell', {}, action)] });
    expect(dungeonGame.picture(waiting.state, 'heroes', picture)).toBeNull();
    expect(dungeonGame.picture(pulled([action]).state, 'heroes', picture).hash).toBe(picture);
  });
});

const ROUND_ONE = { kind: 'round', atMost: 1 };
const ROUND_TWO = { kind: 'round', atLeast: 2 };

test.each([
  [{ kind: 'acted', whom: { kind: 'hero', hero: 'mordrog' } }, true],
  [{ kind: 'acted', whom: { kind: 'hero', hero: 'kirga' } }, false],
  [{ kind: 'stands', whom: HEROES, region: 'north' }, true],
  [{ kind: 'stands', whom: HEROES, region: 'north', every: true }, false],
  [{ kind: 'stands', whom: { kind: 'escort', escort: 'absent' }, region: 'north', every: true }, false],
  [{ kind: 'present', whom: { kind: 'everyone', region: 'north' }, atLeast: 2, atMost: 2 }, true],
  [{ kind: 'holds', whom: ACTOR, item: 'sword' }, true],
  [{ kind: 'holds', whom: HEROES, item: 'axe' }, false],
  [{ kind: 'life', whom: BOSS, atMost: 8 }, true],
  [{ kind: 'life', whom: BOSS, atMost: 99, percent: true }, false],
  [{ kind: 'figure', whom: BOSS, test: { kind: 'distance', atLeast: 5, atMost: 5 } }, true],
  [{ kind: 'pulled', lever: 'winch' }, true],
  [{ kind: 'slain', boss: 'lich' }, false],
  [{ kind: 'phase', side: 'heroes' }, true],
  [{ kind: 'flag', flag: 'oath' }, false],
  [{ kind: 'all', among: [ROUND_ONE, ROUND_TWO] }, false],
  [
    { kind: 'any', among: [ROUND_TWO, { kind: 'all', among: [ROUND_ONE, { ...ROUND_TWO, not: true }] }] },
    true,
  ],
])('%j is %s, and the opposite with `not`', (condition, expected) => {
  const more = { ...boss([5, 0]), regions: [{ id: 'north', at: [0, 0], to: [11, 1] }] };
  const fires = (each) => counted(pulled([count('fired')], more, [each])).fired === 1;
  expect([fires(condition), fires({ ...condition, not: true })]).toEqual([expected, !expected]);
});

test('a lasting change comes and goes with its condition, within one move', () => {
  const armour = {
    kind: 'affect',
    whom: { ...HEROES, region: 'ring' },
    does: [{ kind: 'add', to: 'armour', amount: 2 }],
  };
  const table = quest({
    regions: [{ id: 'ring', at: [1, 0], to: [1, 0] }],
    triggers: [trigger('always', {}, armour)],
  });
  const armourNow = () => table.view().figures[0].armour;
  const bare = armourNow();
  table.play('mordrog', 'run').walk([1, 0]);
  expect(armourNow()).toBe(bare + 2);
  table.walk([2, 0], [1, 0], [0, 0]);
  expect([armourNow(), table.logged('log.ruleEnds').length]).toEqual([bare, 2]);
});

test('a written rule is in view while its conditions hold, and a secret one for the overlord alone', () => {
  const rules = [
    { kind: 'remind', text: text('Whisper') },
    { kind: 'remind', text: text('Lie'), secret: true },
  ];
  const table = quest({ triggers: [trigger('always', { if: [ROUND_ONE] }, ...rules)] });
  const read = (seat) => table.view(seat).reminders?.map((each) => each.text.en);
  expect([read('table'), read('overlord')]).toEqual([['Whisper'], ['Whisper', 'Lie']]);
  table.nextRound();
  expect(read('overlord')).toBeUndefined();
});

test('a button costs its threat, works once a round, and holds up an overlord who has no monster', () => {
  const table = quest({
    triggers: [trigger('button', { name: text('Gust'), cost: 1, repeat: true }, count('gusts'))],
  });
  const press = { type: 'pressButton', button: 0 };
  expect([table.offers('pressButton'), table.refusal(press), table.refusal(press, 'heroes')]).toEqual([
    [],
    'refuse.buttonCost',
    'refuse.notYourSeat',
  ]);
  const { threat, phase } = table.toOverlord().state;
  expect([phase, table.offers('pressButton').length]).toEqual(['overlord', 1]);
  table.do({ type: 'referee.addMonster', kind: 'kobold', master: false, at: table.cell(9, 3) }).do(press);
  expect([table.state.threat, counted(table), table.refusal(press)]).toEqual([
    threat - 1,
    { gusts: 1 },
    'refuse.oncePerRound',
  ]);
  expect(table.nextRound().refusal(press)).toBeNull();
});

describe('triggers that set each other off come to a stop', () => {
  const seesaw = (...more) => [
    trigger(
      'conditionsMet',
      { repeat: true, if: [{ kind: 'flag', flag: 'up' }] },
      { kind: 'flag', flag: 'up', clear: true },
      ...more,
    ),
    trigger(
      'conditionsMet',
      { repeat: true, if: [{ kind: 'flag', flag: 'up', not: true }] },
      { kind: 'flag', flag: 'up' },
    ),
  ];

  test('and the game goes on', () => {
    const table = quest({ triggers: seesaw() });
    expect(table.logged('log.triggersStopped')).toHaveLength(1);
    expect(table.nextRound().state.round).toBe(2);
  });

  test('even if they ask a question each time round', () => {
    const options = ['Yes', 'No'].map((label) => ({ label: text(label) }));
    const table = new TestTable({
      triggers: seesaw({ kind: 'choose', side: 'heroes', text: text('?'), options }),
    });
    let asked = 0;
    for (; table.topic === 'quest' && asked < 100; asked++) table.choose();
    // Each time round is 1 + 1 + 30 of the 600 allowed.
    expect(asked).toBe(19);
  });
});

test('a trial game tells its host which triggers have fired, and why the others have not', () => {
  const table = quest({
    triggers: [
      trigger('roundStarted', {}, count('once')),
      trigger(
        'roundStarted',
        { if: [ROUND_ONE, { kind: 'counter', counter: 'once', atLeast: 5 }] },
        count('never'),
      ),
      trigger('heroFell', {}, count('never')),
      trigger('always', { if: [ROUND_TWO] }, { kind: 'remind', text: text('Hurry') }),
    ],
  });
  expect(table.view().trace).toBeUndefined();
  const party = table.state.heroes.map(({ id }) => ({ hero: id, items: [] }));
  table.state = dungeonGame.start(
    { ...table.state.setup, options: table.state.options, party, traced: true },
    1,
  ).state;
  const report = () =>
    table.view().trace.map(({ fired, status }) => [fired, status?.key, status?.params?.condition?.en]);
  expect(report()).toEqual([
    [1, undefined, undefined],
    [0, 'trace.failed', '“once” is 5 or more'],
    [0, 'trace.waiting', undefined],
    [0, 'trace.unmet', 'the round is 2 or more'],
  ]);
  table.nextRound();
  expect(report()).toEqual([
    [1, 'trace.spent', undefined],
    [0, 'trace.failed', 'the round is 1 or less'],
    [0, 'trace.waiting', undefined],
    [1, 'trace.holds', undefined],
  ]);
  expect(['heroes', 'guestOverlord', 'spectator'].filter((seat) => table.view(seat).trace)).toEqual([]);
});
