import { describe, expect, it } from 'vitest';
import { give } from '../../testing/gear.ts';
import { duel, TestTable } from '../../testing/table.ts';

// Astarra has 12 life, 5 fatigue, no armour and no dice
// but in magic, so her melee and ranged attacks roll the weapon's dice alone. A beastman has 8 life and 2 armour.

const wearing = (items: string[], monster: object = {}, more: object = {}): TestTable =>
  duel('astarra', items, monster, more);
const ready = (items: string[], monster: object = {}, more: object = {}): TestTable =>
  wearing(items, monster, more).play('astarra', 'battle');
const her = (table: TestTable) => table.hero('astarra');
const use = (table: TestTable): TestTable => table.do(table.offers('usePower')[0].command);
const beastmen = (...points: number[][]) => ({ monsters: points.map((at) => ({ kind: 'beastman', at })) });
const NO_POWER = 'blank blank blank';
const FAR = { at: [11, 7] };
const UNDYING = { kind: 'skeleton', master: true };

/** Takes the use of surges that buys this. */
function buy(table: TestTable, what: string): TestTable {
  const offer = table.offers('choose').find(({ detail }) => detail?.params?.what?.en === what);
  if (!offer)
    throw new Error(
      `No answer buys ${what}: ${table.offers('choose').map(({ detail }) => detail?.params?.what?.en)}`,
    );
  return table.do(offer.command);
}

describe('bonuses for one type of attack', () => {
  it.each([
    ['beltOfStrength', 'sword', { damage: 1 }],
    ['bracersOfMight', 'sword', { damage: 2 }],
    ['sheathOfMight', 'sword', { damage: 3 }],
    ['archersCharm', 'crossbow', { range: 1, pierce: 1 }],
    ['scorpionHelmet', 'crossbow', { range: 2, damage: 1 }],
    ['manaWeave', 'immolation', { surges: 1 }],
    ['aldarsMirror', 'immolation', { sorcery: 2 }],
    ['ringOfTheArcane', 'immolation', { range: 2, damage: 2 }],
  ])('%s gives a %s %o, and other weapons nothing', (item, suited, bonus) => {
    for (const weapon of ['sword', 'crossbow', 'immolation']) {
      const { terms } = wearing([weapon, item]).view().arms[0];
      const added = Object.fromEntries(Object.entries(terms.bonus).filter(([, amount]) => amount));
      expect(added).toEqual(weapon === suited ? bonus : {});
    }
  });

  it('Bracers of Accuracy aim ranged attacks, past one figure', () => {
    const table = ready(['crossbow', 'bracersOfAccuracy'], {}, beastmen([3, 0], [1, 0]));
    expect(table.attack('m#1').roll('X 0/3').topic).toBe('reroll');
    expect(ready(['sword', 'bracersOfAccuracy']).attack('m#1').roll('X 0/3').topic).toBeUndefined();
  });

  it('the Ring of Rogues gives Stealth and 1 damage', () => {
    const view = wearing(['ringOfRogues']).view();
    expect([view.figures[0].traits.stealthy, view.arms[0].terms.bonus.damage]).toEqual([1, 1]);
  });
});

describe('weapons', () => {
  it.each([
    ['leviathan', '0/4 0/3 0/3 X'],
    ['stoneCutter', '0/4 0/3 0/3 1/1 1/1 X'],
  ])('%s adds the stealth die, whose X misses', (weapon, faces) => {
    const table = ready([weapon]).attack('m#1');
    expect(table.dice.filter((die) => die === 'stealth')).toHaveLength(1);
    expect(table.roll(faces).monster().life).toBe(8);
  });

  it.each([
    ['backbiter', '2/2 0/3'],
    ['lifedrinker', '0/4 0/3 0/3'],
  ])('%s heals 1 for a kill', (weapon, faces) => {
    const table = ready([weapon]);
    [her(table).life, table.monster().life] = [5, 1];
    expect(her(table.strike('m#1', faces)).life).toBe(6);
  });

  it.each([
    ['ripper', 'X 0/3 1/1'],
    ['bowOfTheHawk', 'X 0/3 0/3 1/1'],
  ])('%s re-rolls one die, even an X', (weapon, faces) => {
    const table = ready([weapon]).attack('m#1').roll(faces);
    expect(table.view().question).toMatchObject({ kind: 'reroll', limit: 1, suggested: [0] });
  });

  it.each([
    ['skullcracker', '3/1* 2/0* 1/1', 'daze'],
    ['blackWidowsWeb', '3/1* 2/0* 1/1', 'web'],
    ['petrify', `1/3* 2/0* 1/1 ${NO_POWER}`, 'stun'],
    ['dragonsBreath', `1/3* 2/0* 1/1 ${NO_POWER}`, 'burn'],
    ['flameStrike', `1/3* 0/2* 1/1 1/1 ${NO_POWER}`, 'burn'],
  ])('%s buys a second token for 2 surges', (weapon, faces, token) => {
    const table = buy(ready([weapon]).attack('m#1').roll(faces), '+1 token');
    expect(table.monster().tokens).toEqual({ [token]: 2 });
  });

  it.each([
    ['maceOfKellos', '2/2 1/1 1/1', 'Knockback +1', 4],
    ['hammerOfDoom', '2/2 1/1 1/1 1/1', 'Knockback +4', 7],
  ])('%s throws further for its free surges', (weapon, faces, what, spaces) => {
    const table = buy(ready([weapon]).attack('m#1').roll(faces), what);
    const isOffered = (x: number) =>
      table.offers('choose').some(({ cells }) => cells?.[0] === table.cell(x, 0));
    expect([isOffered(1 + spaces), isOffered(2 + spaces)]).toEqual([true, false]);
  });

  it('the Staff of Knowledge takes 1 threat for each surge, down to 0', () => {
    const table = ready(['staffOfKnowledge']);
    table.state.threat = 1;
    expect(buy(table.attack('m#1').roll(`2/2 1/1 1/1 1/1 ${NO_POWER}`), '−2 threat').state.threat).toBe(0);
  });

  it('Shadowblade takes 1 threat for 3 surges', () => {
    const table = duel('mordrog', ['shadowblade'], {}).play('mordrog', 'battle');
    table.state.threat = 5;
    expect(buy(table.attack('m#1').roll('2/1* 0/2* surge blank blank'), '−1 threat').state.threat).toBe(4);
  });

  it('Soulbiter doubles its damage before armour', () => {
    const table = ready(['soulbiter'], { kind: 'ogre' }).strike('m#1', '3/1* 0/2* 1/1 1/1 1/1');
    expect(table.monster().life).toBe(14 - (2 * 6 - 4));
  });

  it('Trueshot never falls short', () => {
    expect(
      ready(['trueshot'], { at: [11, 0] })
        .strike('m#1', '1/2 0/3 1/1 3/0 3/0')
        .monster().life,
    ).toBe(2);
  });

  it('the Word of Vaal strikes every enemy within 3, whatever its range, and stuns those it wounds', () => {
    const table = ready(['wordOfVaal'], {}, beastmen([3, 0], [0, 3], [4, 4])).attackAll('nova', 'm#1', 'm#2');
    table.roll(`2/2 1/1 1/1 1/1 ${NO_POWER}`).choose();
    expect(table.state.monsters.map(({ life, tokens }) => [life, tokens.stun])).toEqual([
      [5, 1],
      [5, 1],
      [8, undefined],
    ]);
  });

  it('the Spirit Spear strikes three spaces, and dazes those it wounds', () => {
    const table = ready(['spiritSpear'], {}, beastmen([3, 0], [4, 0], [4, 1])).attackAll(
      'fork',
      'm#1',
      'm#2',
      'm#3',
    );
    table.roll('2/2 1/1 1/1 1/1').choose();
    expect(table.state.monsters.map(({ life, tokens }) => [life, tokens.daze])).toEqual(
      Array(3).fill([5, 1]),
    );
  });

  it.each([
    [['staffOfTheGrave'], `2/2 0/3 ${NO_POWER}`, UNDYING, undefined],
    [['sword', 'starOfKellos'], '0/4 0/3', UNDYING, undefined],
    [['sword'], '0/4 0/3', UNDYING, 'faces'],
    [['sword', 'sunderTheGrave'], '0/4 0/3', {}, 'faces'],
  ])('with %j, Undying is rolled for or not', (items, faces, monster, topic) => {
    const table = ready(items, monster);
    table.monster().life = 1;
    expect(table.strike('m#1', faces).topic).toBe(topic);
  });

  it('the Black Ring’s bearer spends no surges', () => {
    expect(wearing(['sword', 'blackRing']).view().arms[0].terms.options).toEqual([]);
  });
});

describe('once the dice are down', () => {
  it('the Gauntlets of Power turn 2 surges into 1 fatigue, once', () => {
    const table = ready(['axe', 'gauntletsOfPower']);
    her(table).fatigue = 2;
    table.attack('m#1').roll('1/3* 0/2*').choose('choice.named').choose();
    expect([her(table).fatigue, her(table).items[1].exhausted, table.monster().life]).toEqual([3, true, 5]);
  });

  it('the Beastman Fetish re-rolls one die in a turn', () => {
    const table = ready(['sword', 'beastmanFetish']).attack('m#1').roll('X 0/3').choose('choice.named');
    expect(
      table
        .do({ type: 'reroll', dice: [0] })
        .roll('0/4')
        .choose()
        .monster().life,
    ).toBe(3);
    expect(table.attack('m#1').roll('X 0/3').topic).toBeUndefined();
  });

  it('Fortuna’s Dice aim, dodge, and roll an attack again', () => {
    const table = ready(['sword', 'fortunasDice'])
      .attack('m#1')
      .roll('X 0/3')
      .do({ type: 'reroll', dice: [] });
    expect(table.choose('choice.named').dice).toEqual(['red', 'green']);
    expect(wearing(['fortunasDice']).suffer('astarra', '0/4 1/1').topic).toBe('reroll');
  });
});

describe('armour', () => {
  it.each([
    ['wizardsRobe', 0, 2, 3],
    ['elvenRobe', 0, 3, 3],
    ['robeOfKellos', 1, 3, 4],
    ['robeOfShadows', 1, 4, 4],
  ])('%s gives %i in melee, %i otherwise, and %i accessories', (robe, melee, other, slots) => {
    const against = (kind: string, faces: string) =>
      wearing([robe], { kind }).suffer('astarra', faces).logged('log.damageSum')[0].armour;
    expect([against('beastman', '0/4 1/1'), against('skeleton', '2/2 0/3')]).toEqual([melee, other]);
    const table = wearing([robe, ...Array(slots - 1).fill('crampons')], FAR).play('astarra');
    give(her(table), ['bearTooth']);
    const worn = () => her(table).items.filter(({ equipped }) => equipped).length;
    table.do({ type: 'equip', slot: slots, equipped: true });
    expect(worn()).toBe(slots + 1);
    table.do({ type: 'equip', slot: 0, equipped: false });
    expect(worn()).toBe(2);
  });

  it.each([
    ['plateMail', 3],
    ['goldenArmor', 3],
    ['dragonScaleMail', 3],
    ['redPlateOfKellos', 4],
  ])('%s slows its wearer to %i', (armour, speed) => {
    expect(wearing([armour]).view().figures[0].speed).toBe(speed);
  });

  // A beastman's 7 damage makes 4 wounds with no armour, and 3 with up to 3.
  it.each([
    ['tunic', 'blank surge enh enh', 3],
    ['cloakOfDeception', 'blank surge enh', 2],
    ['cloakOfMists', 'surge surge enh', 1],
    ['elvenCloak', 'enh enh blank', 1],
    ['cloakOfTimeAndSpace', 'blank enh surge', 1],
  ])('V6.3 %s, rolling %s, leaves %i wounds', (cloak, faces, wounds) => {
    expect(her(wearing([cloak]).suffer('astarra', '0/4 1/1').roll(faces)).life).toBe(12 - wounds);
  });

  it.each([
    ['crystalShield', 2],
    ['shieldOfLight', 1],
    ['shieldOfTheWarrior', 0],
    ['shieldOfTheDarkGod', 0],
    ['glassArmor', 6],
  ])('%s makes 4 wounds %i', (item, wounds) => {
    expect(her(wearing([item]).suffer('astarra', '0/4 1/1')).life).toBe(12 - wounds);
  });

  it('Ghost Armor cancels a wound for each fatigue', () => {
    const table = wearing(['ghostArmor'])
      .suffer('astarra', '0/4 1/1')
      .choose()
      .choose()
      .choose('choice.takeIt');
    expect(her(table)).toMatchObject({ life: 10, fatigue: 3 });
  });

  it('the Skull Shield has 5 armour against Breath, and cancels a trap’s wounds', () => {
    const hound = wearing(['skullShield'], { kind: 'hellHound' })
      .toOverlord()
      .play('m#1')
      .attackAll('breath', 'astarra');
    expect(hound.roll('2/2 1/1').logged('log.damageSum')[0].armour).toBe(5);
    const table = wearing(['skullShield'], FAR, { traps: [{ kind: 'spikedPit', at: [1, 0] }] });
    expect(her(table.play('astarra', 'advance').walk([1, 0]).roll('enh').choose()).life).toBe(12);
  });

  it.each([
    ['dragonScaleMail', 'ferrox', '0/4 1/1'],
    ['mirrorShield', 'ferrox', '0/4 1/1'],
    ['armorOfTheElderKings', 'ferrox', '0/4 1/1'],
    ['runePlate', 'medusa', '2/2 0/3 1/1'],
  ])('%s keeps off the token of a %s', (item, kind, faces) => {
    const tokens = (items: string[]) =>
      Object.keys(her(wearing(items, { kind }).suffer('astarra', faces)).tokens);
    expect([tokens([]).length, tokens([item]).length]).toEqual([1, 0]);
  });

  it.each(['goldenArmor', 'ringOfFreedom', 'runePlate'])('%s cannot be grappled', (item) => {
    const heldWith = (items: string[]) =>
      wearing(items, { kind: 'naga', at: [2, 0] })
        .play('astarra', 'advance')
        .walk([1, 0]).state.holds.length;
    expect([heldWith([]), heldWith([item])]).toEqual([1, 0]);
  });

  it('the Armor of the Elder Kings gives every other hero 1', () => {
    expect(
      wearing(['armorOfTheElderKings'])
        .view()
        .figures.map(({ armour }) => armour),
    ).toEqual([3, 2, 2]);
  });

  it.each(['enchantedBreastplate', 'mithrilBreastplate'])(
    '%s gives 1 fatigue back as a turn starts',
    (item) => {
      const table = wearing([item]);
      her(table).fatigue = 0;
      expect(her(table.play('astarra')).fatigue).toBe(1);
    },
  );

  it('the Red Plate of Kellos heals 3 with a rest', () => {
    const table = wearing(['redPlateOfKellos'], FAR).play('astarra', 'ready').order('rest').nextRound();
    her(table).life = 5;
    expect(her(table.play('astarra')).life).toBe(8);
  });
});

describe('other items', () => {
  it.each([
    ['crystalOfTival', 7, 1],
    ['amuletOfHealing', 12, 1],
    ['jinnsLamp', 9, 9],
  ])(
    '%s is used once, before the action: %i life and all fatigue, and %i for a neighbour',
    (item, life, beside) => {
      const start = () => {
        const table = new TestTable({
          party: { astarra: { at: [0, 0], items: [item] }, kirga: { at: [0, 1] } },
        });
        Object.assign(her(table), { life: 1, fatigue: 0 });
        table.hero('kirga').life = 1;
        return table;
      };
      const table = use(start().play('astarra'));
      expect([her(table).life, her(table).fatigue, her(table).items, table.hero('kirga').life]).toEqual([
        life,
        5,
        [],
        beside,
      ]);
      expect(start().play('astarra', 'run').offers('usePower')[0].refusal.key).toBe('refuse.powerCondition');
    },
  );

  it('the Curse Doll sheds 3 tokens, curses included', () => {
    const table = wearing(['curseDoll'], FAR).play('astarra');
    her(table).tokens = { curse: 4 };
    expect(her(use(table)).tokens).toEqual({ curse: 1 });
  });

  it('the Flute of Repose stuns each monster within 6 as the turn ends', () => {
    const table = wearing(['fluteOfRepose'], {}, beastmen([6, 0], [7, 0]))
      .play('astarra')
      .endTurn()
      .choose();
    expect([table.state.monsters.map(({ tokens }) => tokens.stun), her(table).items]).toEqual([
      [1, undefined],
      [],
    ]);
  });

  it('the Bottle Imp has Aura 1 on its own space', () => {
    const table = wearing(['bottleImp'], { at: [6, 0] })
      .play('astarra')
      .endTurn()
      .choose([4, 0]);
    expect(table.toOverlord().play('m#1').walk([5, 0]).monster().life).toBe(7);
  });

  it('the Knight’s Ring gives 1 armour, 1 movement and 1 maximum life, and heals nothing', () => {
    const table = wearing([], FAR, { level: 5 }).play('astarra');
    give(her(table), ['knightsRing']);
    table.do({ type: 'equip', slot: 0, equipped: true }).play('astarra', 'advance');
    expect([table.view().figures[0], table.view().turn]).toMatchObject([
      { life: 12, maxLife: 13, armour: 1 },
      { movement: 6 },
    ]);
    expect(her(table.do({ type: 'drop', slot: 0 })).maxLife).toBe(12);
  });

  it('the Pack of Holding holds more than 3, until it is put away', () => {
    const table = wearing(['packOfHolding', 'sword'], FAR).play('astarra');
    give(her(table), ['dagger', 'dagger', 'dagger']);
    expect(table.do({ type: 'equip', slot: 1, equipped: false }).topic).toBeUndefined();
    expect(table.do({ type: 'drop', slot: 0 }).topic).toBe('packFull');
  });
});

describe('B2.14', () => {
  const atChest = (treasure: object, items: string[] = [], options = {}): TestTable =>
    wearing(items, FAR, { treasure: [{ at: [1, 0], ...treasure }], options })
      .play('astarra', 'advance')
      .walk([1, 0]);
  const BOOTS = { kind: 'item', item: 'bootsOfIron' };

  it('a cache gives its coins and potion, and then another draw', () => {
    const table = atChest({ kind: 'chest' }, [], { boxTreasures: true });
    const { coins } = her(table);
    expect(table.state.deck).toContain('boneBlade');
    Object.assign(table.state, { deck: ['cache:50:power'], discards: ['boneBlade'] });
    table.do({ type: 'chest' });
    expect([her(table).coins - coins, her(table).items[0].id, table.view().question.item.id]).toEqual([
      50,
      'powerPotion',
      'boneBlade',
    ]);
  });

  it('a dropped relic stays on the map', () => {
    const table = wearing(['icetooth'], FAR).play('astarra').do({ type: 'drop', slot: 0 });
    expect([table.state.treasure, table.state.discards]).toEqual([
      [{ cell: table.cell(0, 0), kind: 'item', id: 'icetooth' }],
      [],
    ]);
  });

  it('a dark relic looks like any chest, and a blank escapes it', () => {
    const table = atChest(BOOTS);
    expect(table.view('heroes').map).toEqual(atChest({ kind: 'chest' }).view('heroes').map);
    expect(table.do({ type: 'chest' }).roll('blank').view().question.figureId).toBe('astarra');
  });

  it('a dark relic takes the treasure’s place, and stays until Remove Curse', () => {
    const table = atChest(BOOTS, ['removeCurse']).do({ type: 'chest' }).roll('enh').choose('choice.cash');
    expect(table.logged('log.draws')).toHaveLength(1);
    expect([
      table.refusal({ type: 'drop', slot: 1 }),
      table.refusal({ type: 'equip', slot: 1, equipped: false }),
    ]).toEqual(Array(2).fill('refuse.bound'));
    expect(table.view().sheets[0].moves.run).toEqual({ movement: 4, buyable: 0 });
    expect(her(use(table.nextRound().play('astarra'))).items).toEqual([]);
  });

  it('a dark relic leaves play when its bearer falls', () => {
    const table = wearing(['glassArmor']);
    her(table).life = 1;
    expect(her(table.suffer('astarra', '0/4 1/1')).items).toEqual([]);
  });
});

it('B4.10 corrupted ground gives 1 threat for a fatigue, and 2 for each wound', () => {
  const table = wearing([], {}, { terrain: ['!'] })
    .play('astarra', 'battle')
    .do({ type: 'buyMovement' });
  expect(table.state.threat).toBe(1);
  expect(
    table
      .suffer('astarra', '0/4 1/1')
      .logged('log.corruption')
      .map(({ threat }) => threat),
  ).toEqual([1, 8]);
});
