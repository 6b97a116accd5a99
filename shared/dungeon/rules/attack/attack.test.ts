import { describe, expect, test } from 'vitest';
import { duel, hall, TestTable } from '../../testing/table.ts';

const BOSS = { bosses: { chief: { name: { en: 'Chief' }, final: true } } };

describe('a hero’s attack', () => {
  test('B3.5 the weapon’s dice and the trait’s are rolled; damage, enhancements and surges less armour are wounds', () => {
    const table = duel('mordrog', ['axe'], {}).play('mordrog', 'battle');
    expect(table.attack('m#1').dice).toEqual(['red', 'green', 'black', 'black', 'black']);
    expect(table.roll('1/3* 1/1 enh surge blank').choose().monster().life).toBe(8 - (3 + 1 + 1 + 2 - 2));
  });

  test('B1.1 an X is a miss, and nothing is asked', () => {
    const table = duel('mordrog', ['axe'], {})
      .play('mordrog', 'battle')
      .attack('m#1')
      .roll('X 0/3 enh enh enh');
    expect([table.monster().life, table.state.question, table.view().turn.attacks]).toEqual([8, null, 1]);
  });

  test('B3.5 bare hands roll one red die, and an idle blade adds its off-hand bonus', () => {
    expect(duel('silhouette', [], {}).play('silhouette', 'battle').attack('m#1').dice).toEqual(['red']);
    const table = duel('silhouette', ['dagger', 'sword'], {})
      .play('silhouette', 'battle')
      .strike('m#1', '0/4 3/0');
    expect(table.monster().life).toBe(8 - (4 + 1 - 2));
  });

  test('B3.2 enhancements make up the range first, and a shot that falls short misses', () => {
    const shoot = (faces) =>
      duel('silhouette', ['crossbow'], { at: [4, 2] })
        .play('silhouette', 'battle')
        .strike('m#1', faces)
        .monster().life;
    expect(shoot('2/2 0/3 enh enh enh')).toBe(8 - (5 + 1 - 2));
    expect(shoot('2/2 0/3 enh blank blank')).toBe(8);
  });

  test('B3.1 a figure blocks sight, and the offer shows where', () => {
    const monsters = [
      { kind: 'beastman', at: [4, 0] },
      { kind: 'beastman', at: [2, 0] },
    ];
    const table = duel(
      'silhouette',
      ['bow'],
      {},
      {
        floor: hall(6, 1),
        monsters,
        party: { silhouette: { at: [1, 0], items: ['bow'] }, kirga: { at: [0, 0] } },
      },
    );
    const [offer] = table.play('silhouette', 'battle').offers('attack');
    expect(offer).toMatchObject({
      refusal: { key: 'refuse.noSight' },
      line: { range: 3, blockedAt: [1, 0.5] },
    });
  });

  test('V4.5 an aimed attack ignores one figure in the way but not two, and still re-rolls', () => {
    const monsters = [2, 3, 4].map((x) => ({ kind: 'beastman', at: [x, 0] }));
    const table = duel('silhouette', ['bow'], {}, { monsters }).play('silhouette', 'ready');
    expect(table.refusal(table.attackCommand('m#2'))).toBe('refuse.noSight');
    expect(table.order('aim').refusal(table.attackCommand('m#3'))).toBe('refuse.noSight');
    expect(table.attack('m#2').roll('X 2/1 enh blank blank').view().question.suggested).toContain(0);
    table
      .do({ type: 'reroll', dice: [0] })
      .roll('2/2')
      .choose();
    expect([table.monster(2).life, table.hero('silhouette').order]).toEqual([8 - (2 + 1 + 1 - 1), null]);
  });

  test('B2.11 V6.20 after re-rolls, fatigue buys black dice one at a time, up to five power dice', () => {
    const table = duel('mordrog', ['axe'], {})
      .play('mordrog', 'ready')
      .order('aim')
      .attack('m#1')
      .roll('2/2 1/1 blank blank blank');
    expect(table.topic).toBe('reroll');
    expect(table.do({ type: 'reroll', dice: [] }).choose('choice.fatigueDie').dice).toEqual(['black']);
    table.roll('enh').choose('choice.fatigueDie').roll('surge');
    expect([table.state.question, table.hero('mordrog').fatigue, table.monster().life]).toEqual([
      null,
      1,
      8 - (3 + 2 - 2),
    ]);
  });

  test('V6.20 a power potion fills the next attack up to five power dice', () => {
    const table = duel('corbin', ['sword', 'powerPotion'], {})
      .play('corbin', 'battle')
      .do({ type: 'drink', slot: 1 });
    table.attack('m#1').roll('X 1/1 enh enh enh enh enh');
    expect(table.attack('m#1').dice).toEqual(['red', 'green', 'black', 'black']);
  });

  test('V6.20 killing a master pays its killer 50 coins, and a normal monster nothing', () => {
    const coinsFor = (master) =>
      duel('mordrog', ['axe'], { master }).play('mordrog', 'battle').strike('m#1', '0/4 0/3 enh enh enh')
        .state;
    expect(coinsFor(false)).toMatchObject({ monsters: [], heroes: [{ coins: 300 }, { coins: 300 }] });
    const table = duel('mordrog', ['axe'], { master: true }).play('mordrog', 'battle');
    table.strike('m#1', '0/4 0/3 enh enh enh').strike('m#1', '0/4 0/3 enh enh enh');
    expect(table.state.heroes.map(({ coins }) => coins)).toEqual([350, 300]);
  });

  test('every use of the surges that is not simply worse is offered, the best first', () => {
    const table = duel('mordrog', ['curfewMace'], {})
      .play('mordrog', 'battle')
      .attack('m#1')
      .roll('2/2 1/2 surge surge blank');
    const answers = table
      .offers('choose')
      .map(({ label, detail }) => [label.params?.wounds, detail.params?.what.en]);
    expect(answers).toEqual([
      [2, 'Stun'],
      [3, '+1 damage'],
      [undefined, undefined],
    ]);
  });

  test('the odds are those of the dice: one red die against 2 armour', () => {
    const table = duel('silhouette', [], {}).play('silhouette', 'battle');
    table.monster().life = 2;
    expect(table.offers('attack')[0].odds).toEqual({ hit: 0.833, kill: 0.167, wounds: 0.667 });
  });

  test('a click on a far enemy walks up and attacks, as one command', () => {
    const table = duel('mordrog', ['axe'], { at: [4, 0] }).play('mordrog');
    const [{ command, needs, route }] = table.offers('attack');
    expect([needs, route.cost, route.fatigue]).toEqual([['advance'], 3, 0]);
    expect(table.do({ ...command, declare: 'advance' }).topic).toBe('faces');
  });
});

describe('a monster’s attack', () => {
  /** A beastman rolls 4 + 1 and adds 2. The hero's armour is set so that this much gets past it. */
  function woundsFor(pastArmour: number, options = {}) {
    const bosses = { chief: { name: { en: 'Chief' }, abilities: { damage: pastArmour } } };
    const table = duel('mordrog', ['chainMail'], { boss: 'chief' }, { bosses, options }).toOverlord();
    return 16 - table.attack('mordrog').roll('2/2 3/0').hero('mordrog').life;
  }
  const upTo16 = Array.from({ length: 17 }, (_, pastArmour) => pastArmour);

  test('V6.1 damage past armour becomes wounds by steps', () => {
    expect(upTo16.map((past) => woundsFor(past))).toEqual([
      0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5,
    ]);
  });

  test('V6.2 the easier steps are a table setting', () => {
    expect(upTo16.map((past) => woundsFor(past, { easySteps: true }))).toEqual([
      0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 5, 5,
    ]);
  });

  test('V6.3 B3.6 a cloak rolls for the wounds left after the steps, and then a shield cancels one and is exhausted', () => {
    const table = duel('landrec', ['mistCloak', 'ironShield'], {})
      .toOverlord()
      .attack('landrec')
      .roll('0/4 1/1');
    expect(table.dice).toHaveLength(3);
    expect(table.roll('surge enh blank').hero('landrec')).toMatchObject({
      life: 11,
      items: [{}, { exhausted: true }],
    });
    expect(table.nextRound().play('landrec').hero('landrec').items[1].exhausted).toBe(false);
  });

  test('B3.6 by table setting, a hero is asked before the shield is raised', () => {
    const table = duel('landrec', ['ironShield'], {}, { options: { askShields: true } })
      .toOverlord()
      .attack('landrec')
      .roll('0/4 1/1');
    expect(table.choose('choice.takeIt').hero('landrec')).toMatchObject({
      life: 8,
      items: [{ exhausted: false }],
    });
  });

  test.each([
    ['0/4 1/1', 1, true],
    ['2/2 3/0', 1, false],
  ])(
    'V7.8 with steps and a shield, %s costs Corbin %i, and the shield is used: %s',
    (faces, lost, exhausted) => {
      const table = duel('corbin', ['ironShield'], {}).toOverlord().attack('corbin').roll(faces);
      expect(table.hero('corbin')).toMatchObject({ life: 8 - lost, items: [{ exhausted }] });
    },
  );

  test('B2.6 a dodging hero picks dice to re-roll, once in each attack', () => {
    const table = duel('mordrog', [], {})
      .play('mordrog', 'ready')
      .order('dodge')
      .toOverlord()
      .attack('mordrog')
      .roll('0/4 1/1');
    expect(table.state.question.side).toBe('heroes');
    expect(
      table
        .do({ type: 'reroll', dice: [0] })
        .roll('X')
        .hero('mordrog'),
    ).toMatchObject({ life: 16, order: { kind: 'dodge' } });
  });

  test.each([
    ['0/4 2/0*', 0],
    ['1/3* 2/0*', 1],
  ])('V2.2 the surges of %s give %i threat', (faces, gained) => {
    const table = duel('mordrog', [], {}).toOverlord();
    const before = table.state.threat;
    expect(table.attack('mordrog').roll(faces).state.threat).toBe(before + gained);
  });

  test('V2.5 for 4 threat a final boss aims, and against a dodge both cancel', () => {
    const table = duel('mordrog', [], { boss: 'chief' }, BOSS).toOverlord();
    expect(table.refusal({ type: 'bossAim' })).toBe('refuse.noThreat');
    table.state.threat = 9;
    expect(table.do({ type: 'bossAim' }).attack('mordrog').roll('X 1/1').state).toMatchObject({
      threat: 5,
      question: { kind: 'reroll', side: 'overlord' },
    });
    table.do({ type: 'reroll', dice: [] }).nextRound().play('mordrog', 'ready').order('dodge').toOverlord();
    expect(table.do({ type: 'bossAim' }).attack('mordrog').roll('0/4 1/1').state.question).toBeNull();
    expect(duel('mordrog', [], {}).toOverlord().refusal({ type: 'bossAim' })).toBe('refuse.notFinalBoss');
  });

  test('V2.6 for 4 threat a final boss dodges one attack', () => {
    const table = duel('silhouette', [], { boss: 'chief' }, BOSS).play('silhouette', 'battle');
    table.state.threat = 7;
    table
      .attack('m#1')
      .choose('choice.bossDodge')
      .roll('0/4')
      .do({ type: 'reroll', dice: [0] }, 'overlord')
      .roll('X');
    expect([table.state.threat, table.monster().life, table.attack('m#1').topic]).toEqual([3, 8, 'faces']);
  });

  test.each([
    ['choice.bossDodge', 'overlord', 3],
    ['choice.takeIt', 'heroes', 7],
  ])(
    'V2.6 a Blast catches the final boss and a dodging hero: after %s, the %s re-roll',
    (answer, side, threat) => {
      const table = new TestTable({
        ...BOSS,
        level: 3,
        party: { kirga: { at: [3, 1] }, silhouette: { at: [0, 0], items: ['sapperCharges'] } },
        monsters: [{ kind: 'beastman', boss: 'chief', at: [3, 0] }],
      });
      table.play('kirga', 'ready').order('dodge').endTurn().play('silhouette', 'battle');
      table.state.threat = 7;
      expect(table.attackAll('blast', 'm#1', 'kirga').topic).toBe('bossDodge');
      table.choose(answer).roll('2/2 0/3 3/0 blank blank blank');
      expect(table.state).toMatchObject({ threat, question: { kind: 'reroll', side } });
    },
  );
});

describe('abilities', () => {
  test('B5.1 Pierce lowers armour, and range bonuses count', () => {
    const table = duel('mordrog', [], { kind: 'skeleton', at: [3, 0] })
      .toOverlord()
      .attack('mordrog')
      .roll('1/2 1/1');
    expect(table.hero('mordrog').life).toBe(16 - 2);
  });

  test('B5.1 Sorcery is shared between range and damage', () => {
    const table = duel('landrec', [], { kind: 'sorcerer', at: [4, 0] })
      .toOverlord()
      .attack('landrec')
      .roll('2/2 1/1');
    expect(table.logged('log.damageSum')).toMatchObject([{ pastArmour: 3 + 1 }]);
  });

  test.each([
    [4, 1],
    [5, 0],
  ])('B5.1 a master’s Command at column %i adds %i damage', (x, added) => {
    const monsters = [
      { kind: 'beastman', at: [1, 0] },
      { kind: 'beastman', master: true, at: [x, 0] },
    ];
    const table = duel('landrec', [], {}, { monsters })
      .toOverlord()
      .play('m#1')
      .attack('landrec')
      .roll('2/2 3/0');
    expect(table.logged('log.damageSum')).toMatchObject([{ pastArmour: 4 + added }]);
  });

  test('B5.1 Poison gives a token for each wound lost, and Web one on a hit that armour stops', () => {
    const spider = { kind: 'baneSpider', master: true };
    expect(
      duel('landrec', [], spider).toOverlord().attack('landrec').roll('2/2 1/2 blank').hero('landrec').tokens,
    ).toEqual({ poison: 3, web: 1 });
    expect(
      duel('mordrog', ['chainMail'], spider)
        .toOverlord()
        .attack('mordrog')
        .roll('2/2 1/1 blank')
        .hero('mordrog').tokens,
    ).toEqual({ web: 1 });
  });

  test('B5.1 Knockback throws up to 3 spaces, and a trap goes off where the hero lands', () => {
    const table = duel('mordrog', [], { kind: 'ogre' }, { traps: [{ kind: 'spikedPit', at: [3, 3] }] });
    table.toOverlord().attack('mordrog').roll('2/2 1/1 3/0');
    expect(table.offers('choose').some(({ cells }) => cells?.[0] === table.cell(0, 4))).toBe(false);
    expect(table.choose([0, 3]).pointOf('mordrog')).toEqual([0, 3]);
    const trapped = duel('mordrog', [], { kind: 'ogre' }, { traps: [{ kind: 'spikedPit', at: [0, 3] }] });
    expect(
      trapped.toOverlord().attack('mordrog').roll('2/2 1/1 3/0').choose([0, 3]).roll('enh').hero('mordrog')
        .life,
    ).toBe(16 - 1 - 2);
  });

  test('V6.20 Breath is a cone 8 long that strikes friends too, whatever range is rolled', () => {
    const party = { mordrog: { at: [2, 3] }, silhouette: { at: [1, 3] } };
    const monsters = [
      { kind: 'hellHound', at: [10, 3], turned: true },
      { kind: 'beastman', at: [5, 4] },
    ];
    const table = new TestTable({ party, monsters }).toOverlord().play('m#1');
    table.do({ type: 'attack', target: table.cell(9, 3), weapon: null, area: 'breath' }).roll('1/2 1/1');
    expect([table.hero('mordrog').life, table.hero('silhouette').life, table.monster(2).life]).toEqual([
      16 - 2,
      12,
      8 - 3,
    ]);
  });

  test('V6.9 Undying restores full life on a surge, and only once', () => {
    const table = duel('mordrog', ['axe'], { kind: 'skeleton', master: true }).play('mordrog', 'battle');
    table.monster().life = 1;
    expect(table.strike('m#1', '0/4 0/3 enh enh enh').roll('surge').monster().life).toBe(10);
    expect(table.hero('mordrog').coins).toBe(300);
    table.monster().life = 1;
    expect(table.strike('m#1', '0/4 0/3 enh enh enh').state).toMatchObject({ monsters: [], question: null });
  });

  test('Hawthorne’s Reach strikes 2 spaces away, and nobody else’s axe does', () => {
    const reaches = (hero) =>
      duel(hero, ['axe'], { at: [2, 0] })
        .play(hero, 'battle')
        .offers('attack')[0].route === undefined;
    expect([reaches('hawthorne'), reaches('mordrog')]).toEqual([true, false]);
  });

  test('Landrec adds 2 surges, Mordrog regains fatigue when wounded, and Trenloe re-rolls one lesser die', () => {
    expect(
      duel('landrec', ['staff'], {})
        .play('landrec', 'battle')
        .strike('m#1', '2/2 1/1 blank blank blank')
        .monster().life,
    ).toBe(8 - (3 + 1 - 2));
    const hurt = duel('mordrog', [], {}).toOverlord();
    hurt.hero('mordrog').fatigue = 0;
    expect(hurt.attack('mordrog').roll('0/4 1/1').hero('mordrog').fatigue).toBe(1);
    const steady = duel('trenloe', ['sword'], {})
      .play('trenloe', 'battle')
      .attack('m#1')
      .roll('2/2 1/1 blank blank');
    expect([[0], [1, 2], [1]].map((dice) => steady.refusal({ type: 'reroll', dice }))).toEqual([
      'refuse.badReroll',
      'refuse.badReroll',
      null,
    ]);
  });

  test.each([
    [1, 2],
    [3, 3],
    [5, 4],
  ])('V7.2 V7.3 at level %i, Carthos adds and Andira pierces %i, with magic alone', (level, amount) => {
    const sumOf = (hero, items, x, faces) =>
      duel(hero, items, { kind: 'ogre', at: [x, 0] }, { level })
        .play(hero, 'battle')
        .strike('m#1', faces)
        .logged('log.damageSum')[0];
    const magic = '2/2 1/1 blank blank blank';
    expect([sumOf('carthos', ['staff'], 1, magic).bonus, sumOf('carthos', [], 1, '0/4').bonus]).toEqual([
      amount,
      0,
    ]);
    expect(
      [
        sumOf('andira', ['staff'], 1, magic),
        sumOf('andira', ['staff'], 2, magic),
        sumOf('andira', [], 1, '0/4'),
      ].map(({ pierce }) => pierce),
    ).toEqual([amount, 0, 0]);
  });
});

test.each([
  [1, 8, 2, 10, 16, ['red', 'yellow']],
  [2, 8, 3, 9, 16, ['red', 'yellow']],
  [3, 12, 3, 13, 24, ['red', 'green']],
  [4, 12, 4, 13, 24, ['red', 'green']],
  [5, 16, 4, 17, 32, ['red', 'green']],
  [6, 16, 5, 17, 32, ['red', 'green']],
])(
  'V9.2 at level %i a beastman has %i life and %i armour, its master %i life and a spider %i',
  (level, life, armour, masterLife, spiderLife, dice) => {
    const monsters = [
      { kind: 'beastman', at: [5, 0] },
      { kind: 'beastman', master: true, at: [6, 0] },
      { kind: 'baneSpider', at: [7, 0] },
    ];
    expect(new TestTable({ level, monsters }).view().figures.slice(2)).toMatchObject([
      { life, armour, attack: { dice } },
      { life: masterLife, armour: armour + 1 },
      { life: spiderLife },
    ]);
  },
);

test('V9.2 a master spider has 34 life at level 5', () => {
  expect(duel('mordrog', [], { kind: 'baneSpider', master: true }, { level: 5 }).monster().life).toBe(34);
});
