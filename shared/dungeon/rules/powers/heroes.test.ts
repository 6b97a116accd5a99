import { describe, expect, it } from 'vitest';
import { corePack } from '../../model/content/core-pack.ts';
import { give } from '../../testing/gear.ts';
import { duel, hall, TestTable } from '../../testing/table.ts';

// At level 1 a beastman has 8 life and 2 armour, and rolls red and yellow with +2 damage.

const use = (table: TestTable): TestTable => table.do(table.offers('usePower')[0].command);
const powerRefusal = (table: TestTable): string | undefined => table.offers('usePower')[0].refusal?.key;
const shown = (table: TestTable, id: string) => table.view().figures.find((figure) => figure.id === id);
const equipped = (table: TestTable, id: string): string[] =>
  table.hero(id).items.flatMap((held) => (held.equipped ? held.id : []));
const beastmen = (...points: number[][]) => ({ monsters: points.map((at) => ({ kind: 'beastman', at })) });
const FAR = { at: [11, 7] };

/** What is left equipped once the hero has equipped one more item. */
function afterEquipping(hero: string, worn: string[], item: string): string[] | string {
  const table = duel(hero, worn, FAR).play(hero);
  give(table.hero(hero), [item]);
  const command = { type: 'equip', slot: worn.length, equipped: true } as const;
  return table.refusal(command) ?? equipped(table.do(command), hero);
}

describe('powers over gear', () => {
  it('Jaes keeps a rune under chain mail, which another wizard cannot', () => {
    expect(afterEquipping('jaes', ['chainMail'], 'immolation')).toEqual(['chainMail', 'immolation']);
    expect(afterEquipping('landrec', ['chainMail'], 'immolation')).toEqual(['immolation']);
  });

  it('One Fist holds one hand’s worth', () => {
    expect(afterEquipping('oneFist', ['sword'], 'ironShield')).toEqual(['ironShield']);
    expect(afterEquipping('oneFist', [], 'axe')).toBe('refuse.cannotWear');
  });

  it('Buldar holds one two-handed melee weapon in one hand, and gets an off-hand bonus with it', () => {
    expect(afterEquipping('buldar', ['ironShield'], 'axe')).toEqual(['ironShield', 'axe']);
    expect(afterEquipping('buldar', ['axe'], 'maul')).toEqual(['maul']);
    expect(afterEquipping('buldar', ['ironShield'], 'bow')).toEqual(['bow']);
    const table = duel('buldar', ['axe', 'sword'], {}).play('buldar', 'battle');
    expect(table.strike('m#1', '0/4 0/3 blank blank blank').monster().life).toBe(8 - (7 + 1 - 2));
  });

  it('Nanok wears no armour, and has 2 and his melee dice, whatever their colour', () => {
    expect(afterEquipping('nanok', [], 'leather')).toBe('refuse.cannotWear');
    const table = duel('nanok', [], FAR);
    expect(shown(table, 'nanok').armour).toBe(4);
    table.hero('nanok').traits = { melee: ['gold', 'black', 'black'], ranged: [], magic: [] };
    expect(shown(table, 'nanok').armour).toBe(5);
  });

  it('Aurim turns an equipped potion into another, free and as often as he likes', () => {
    const table = duel('aurim', ['vitalityPotion'], FAR).play('aurim');
    for (const potion of ['power', 'healing']) {
      use(table).do(table.offers('choose').find(({ label }) => label.params?.potion === potion).command);
      expect(equipped(table, 'aurim')).toEqual([`${potion}Potion`]);
    }
    expect(table.hero('aurim').fatigue).toBe(5);
  });
});

describe('powers over a turn', () => {
  it('Grey Ker may switch to an action that covers what he has done', () => {
    const table = duel('greyKer', [], FAR).play('greyKer', 'run').walk([1, 0], [2, 0], [3, 0]);
    expect(
      use(table)
        .offers('choose')
        .map(({ label }) => label.key),
    ).toEqual(['offer.action.advance', 'offer.action.ready', 'choice.neverMind']);
    expect(table.choose().view().turn).toMatchObject({ action: 'advance', movement: 1, attacks: 1 });
    use(table).choose('offer.action.run').walk([4, 0], [5, 0]);
    expect(powerRefusal(table)).toBe('refuse.noOtherAction');
  });

  it('Ispher heals 1 as his turn starts, and takes no poison', () => {
    const table = duel('ispher', [], { kind: 'baneSpider', at: [2, 0] });
    table.hero('ispher').life = 5;
    expect(table.play('ispher').hero('ispher').life).toBe(6);
    table.suffer('ispher', '3/1* 1/1');
    expect([table.hero('ispher').life, table.hero('ispher').tokens]).toEqual([4, {}]);
  });

  it('Varikas regains 1 fatigue as his turn begins, and only once', () => {
    const table = duel('varikas', [], FAR);
    table.hero('varikas').fatigue = 1;
    expect(table.play('varikas').hero('varikas').fatigue).toBe(2);
    expect(table.refusal({ type: 'activate', figureId: 'kirga' })).toBe('refuse.turnUnderWay');
  });

  it.each([
    ['battle', 2],
    ['advance', 4],
    ['run', 6],
  ] as const)('Glyr has, with %s, %i movement', (action, movement) => {
    expect(duel('glyr', [], FAR).play('glyr', action).view().turn.movement).toBe(movement);
  });

  it('Thorn teleports for 5 movement, once a turn, to a space that he sees', () => {
    const table = duel('thorn', [], FAR, { terrain: ['..#'] }).play('thorn', 'run');
    const cells = use(table)
      .offers('choose')
      .map((offer) => offer.cells[0]);
    expect(
      [table.cell(9, 5), table.cell(5, 0), table.cell(0, 7)].map((cell) => cells.includes(cell)),
    ).toEqual([true, false, false]);
    table.choose([9, 5]);
    expect([table.pointOf('thorn'), table.view().turn.movement]).toEqual([[9, 5], 5]);
    expect(powerRefusal(table)).toBe('refuse.powerSpent');
  });

  it('Thorn springs a trap where he appears', () => {
    const table = duel('thorn', [], FAR, { traps: [{ kind: 'spikedPit', at: [6, 3] }] }).play(
      'thorn',
      'advance',
    );
    expect(use(table).choose([6, 3]).roll('enh').hero('thorn').life).toBe(10);
  });

  it('Sahla sheds a token for 2 fatigue, before it acts', () => {
    const table = duel('sahla', [], FAR);
    table.hero('sahla').tokens = { burn: 1 };
    table.play('sahla').choose();
    expect(table.hero('sahla')).toMatchObject({ life: 12, fatigue: 2, tokens: {} });
    expect(table.topic).toBeUndefined();
  });

  it('Hugo makes no magic attack, and buys no movement', () => {
    const table = duel('hugo', ['staff'], {}).play('hugo', 'advance');
    expect(table.refusal(table.attackCommand('m#1'))).toBe('refuse.noWeapon');
    expect([table.view().turn.buyable, table.refusal({ type: 'buyMovement' })]).toEqual([
      0,
      'refuse.buysNoMovement',
    ]);
  });

  it('Lindel trades a feat for one of the same deck, once until monsters are revealed', () => {
    const floor = hall(6, 8).map((row) => `${row}bbbbbb`);
    const walls = [{ from: [6, 1], to: [6, 8] }];
    const doors = [
      {
        from: [6, 0],
        to: [6, 1],
      },
    ];
    const table = duel('lindel', [], { at: [9, 0] }, { feats: true, floor, doors, walls });
    table.hero('lindel').feats = ['parry'];
    table.state.featDeck = ['duck', 'brace'];
    use(table.play('lindel', 'run')).feat('parry');
    expect([table.hero('lindel').feats, powerRefusal(table)]).toEqual([['brace'], 'refuse.powerSpent']);
    table.walk([1, 0], [2, 0], [3, 0], [4, 0], [5, 0]).do({ type: 'door', door: table.doorId(), open: true });
    expect(shown(table, 'lindel').powers[0].used).toBe(false);
  });

  it('Tatianna is off the map for one overlord’s turn, and comes back as her own begins', () => {
    const table = duel('tatianna', [], {}).play('tatianna', 'ready').order('dodge').toOverlord().choose();
    expect(table.hero('tatianna').order).toBeNull();
    expect(table.play('m#1').refusal(table.attackCommand('tatianna'))).toBe('refuse.noTarget');
    table.walk([0, 0]).do({ type: 'endOverlordTurn' }).play('tatianna');
    expect(table.hero('tatianna').inside).toBeNull();
    expect(Math.max(...table.pointOf('tatianna'))).toBe(1);
    expect(table.toOverlord().topic).toBeUndefined();
  });
});

describe('powers over attacks', () => {
  it('One Fist has a bonus attack of red, green and his 2 dice, even on a Run', () => {
    const table = use(duel('oneFist', ['dagger'], {}).play('oneFist', 'run'));
    expect(table.dice).toEqual(['red', 'green', 'black', 'black']);
    expect(table.roll('0/4 0/3 enh blank').choose().monster().life).toBe(2);
    expect(powerRefusal(table)).toBe('refuse.powerSpent');
  });

  it('Pico adds a black die for whoever carries him, and goes back to Ronan when that one falls', () => {
    const party = { ronan: { at: [0, 0], items: ['bow'] }, corbin: { at: [0, 1], items: ['sword'] } };
    const table = new TestTable({ party, ...beastmen([1, 1]) });
    const blackDice = () =>
      ['ronan', 'corbin'].map(
        (id) => table.view().arms.find(({ figureId }) => figureId === id).dice.length - 2,
      );
    expect(blackDice()).toEqual([3, 2]);
    use(table.play('ronan', 'advance')).choose();
    expect([...blackDice(), table.view().turn.movement]).toEqual([2, 3, 4]);
    table.hero('corbin').life = 1;
    table.suffer('corbin', '0/4 1/1');
    expect(blackDice()[0]).toBe(3);
  });

  it('Valadir gets 2 dice for a fatigue, up to 5', () => {
    const table = duel('valadir', ['sword'], {}).play('valadir', 'battle').attack('m#1');
    expect(table.roll('2/2 1/1 blank blank').choose('choice.fatigueDie').dice).toHaveLength(2);
    expect(table.roll('blank blank').choose('choice.fatigueDie').dice).toHaveLength(1);
    expect(table.hero('valadir').fatigue).toBe(1);
  });

  it('Steelhorns ends a straight Run with a melee attack', () => {
    const running = () => duel('steelhorns', ['sword'], { at: [4, 0] }).play('steelhorns', 'run');
    expect(powerRefusal(running().walk([1, 0], [2, 1], [3, 0]))).toBe('refuse.powerCondition');
    const table = use(running().walk([1, 0], [2, 0], [3, 0]))
      .roll('0/4 0/3 blank blank blank')
      .choose();
    expect([table.monster().life, table.view().turn.movement]).toEqual([3, 0]);
  });

  it('Laurel turns spare range into damage for 1 fatigue', () => {
    const table = duel('laurel', ['bow'], { at: [2, 0] })
      .play('laurel', 'battle')
      .attack('m#1');
    // Range 5 for 2 spaces leaves 3. With the 2 rolled, against 2 armour less the bow's Pierce 1, that is 4 wounds.
    table.roll('2/2 3/0 blank blank').choose('choice.named').choose();
    expect([table.monster().life, table.hero('laurel').fatigue]).toEqual([4, 3]);
  });

  it('Tetherys picks another target once her dice are down', () => {
    const table = duel('tetherys', ['crossbow'], {}, beastmen([6, 0], [0, 2])).play('tetherys', 'battle');
    table.attack('m#1').roll('2/2 0/3 blank blank').choose('choice.named').choose();
    expect([table.monster(1).life, table.monster(2).life]).toEqual([8, 5]);
  });

  it('Eliam buys Sweep for 3 fatigue, once a turn', () => {
    const table = use(duel('eliam', ['sword'], {}, beastmen([1, 0], [1, 1])).play('eliam', 'battle'));
    table.attackAll('sweep', 'm#1', 'm#2').roll('0/4 0/3 blank');
    expect([table.monster(1).life, table.monster(2).life, table.hero('eliam').fatigue]).toEqual([3, 3, 0]);
    expect(table.offers('attack').some(({ command }) => command.area)).toBe(false);
  });

  it('Tahlia moves up to 3 spaces before her guard’s attack, or after it, but not both', () => {
    const onGuard = (at: number[]) =>
      duel('tahlia', ['sword'], { at })
        .play('tahlia', 'ready')
        .order('guard')
        .toOverlord()
        .do({ type: 'endOverlordTurn' });
    expect(onGuard([5, 0]).topic).toBeUndefined();
    const before = onGuard([4, 0]).choose('choice.moveThenStrike').choose([3, 0]);
    before.roll('0/4 0/3 blank blank blank').choose();
    expect([before.pointOf('tahlia'), before.monster().life, before.topic]).toEqual([[3, 0], 3, undefined]);
    const after = onGuard([1, 0]).choose().roll('0/4 0/3 blank blank blank').choose().choose([0, 3]);
    expect(after.pointOf('tahlia')).toEqual([0, 3]);
  });

  it('Karnon ignores Fear and ice', () => {
    const table = duel('karnon', ['sword'], { kind: 'demon', at: [2, 0] }, { terrain: ['', '*'] });
    expect(table.play('karnon', 'advance').walk([0, 1]).topic).toBeUndefined();
    table.walk([1, 1]).strike('m#1', '0/4 0/3 blank blank blank blank blank');
    expect(table.monster().life).toBe(22 - (7 - 4));
  });

  it('Gherinn pays 1 life for Aim, but never twice, nor his last point', () => {
    const table = use(duel('gherinn', ['staff'], {}).play('gherinn', 'battle'));
    expect([table.hero('gherinn').life, powerRefusal(table)]).toEqual([11, 'refuse.noChange']);
    expect(table.attack('m#1').roll('X 1/1 blank blank blank').topic).toBe('reroll');
    table.do({ type: 'reroll', dice: [] }).hero('gherinn').life = 1;
    expect(powerRefusal(table)).toBe('refuse.lastLife');
  });

  it('Brightblaze moves 4, and once an area breathes white and green past any armour', () => {
    const table = duel('challara', [], {}, beastmen([6, 0], [7, 0]))
      .play('challara')
      .endTurn();
    expect(
      Math.max(
        ...table
          .offers('choose')
          .map(({ cells }) => cells[0] - table.cell(0, 0))
          .filter((x) => x < 12),
      ),
    ).toBe(4);
    table.choose([4, 0]).choose();
    expect(table.dice).toEqual(['white', 'green']);
    table.roll('2/2 0/3');
    expect([table.monster(1).life, table.monster(2).life]).toEqual([3, 3]);
    expect(table.nextRound().play('challara').endTurn().topic).toBeUndefined();
  });

  it.each([
    [5, 2, 3],
    [4, 4, 1],
  ])('Krutzbeck at %i life has %i armour, and leaves a beastman %i life', (life, armour, left) => {
    const table = duel('krutzbeck', ['sword'], {});
    table.hero('krutzbeck').life = life;
    table.play('krutzbeck', 'battle').strike('m#1', '0/4 0/3 blank blank blank');
    expect([shown(table, 'krutzbeck').armour, table.monster().life]).toEqual([armour, left]);
  });

  it.each([
    ['beastman', 0],
    ['hellHound', 1],
    ['ogre', 3],
    ['dragon', 5],
  ])('Nara deals a %s %i more', (kind, bonus) => {
    const table = duel('nara', ['sword'], { kind }).play('nara', 'battle');
    expect(table.strike('m#1', '2/2 1/1 blank blank blank').logged('log.damageSum')[0].bonus).toBe(bonus);
  });

  it('Tobin adds the distance to his damage, and shoots at nothing adjacent', () => {
    const table = duel('tobin', ['crossbow'], {}, beastmen([0, 3], [1, 0])).play('tobin', 'battle');
    expect(table.refusal(table.attackCommand('m#2'))).toBe('refuse.tooClose');
    expect(table.strike('m#1', '2/2 1/2 blank blank blank').monster().life).toBe(8 - (4 + 3 - 2));
  });

  it('Kel sees through figures, rubble and Shadowcloak', () => {
    const refusalFor = (hero: string) => {
      const monsters = [
        { kind: 'deepElf', at: [4, 0] },
        { kind: 'beastman', at: [1, 0] },
      ];
      const table = duel(hero, ['staff'], {}, { monsters, terrain: ['..#'] }).play(hero, 'battle');
      return [table.refusal(table.attackCommand('m#1')), table.view().sight.includes(table.cell(9, 0))];
    };
    expect([refusalFor('kel'), refusalFor('landrec')]).toEqual([
      [null, true],
      ['refuse.noSight', false],
    ]);
  });

  it('Kel reveals a tile behind rubble, but none behind a door', () => {
    const explored = (hero: string, more: object) =>
      new TestTable({ floor: ['aaaabb'], party: { [hero]: { at: [1, 0] }, kirga: { at: [0, 0] } }, ...more })
        .explored;
    const rubble = {
      terrain: ['..#'],
      doors: [
        {
          from: [4, 0],
          to: [4, 1],
          open: true,
        },
      ],
    };
    expect([explored('kel', rubble), explored('landrec', rubble)]).toEqual(['ab', 'a']);
    expect(
      explored('kel', {
        doors: [
          {
            from: [4, 0],
            to: [4, 1],
          },
        ],
      }),
    ).toBe('a');
  });
});

describe('powers of defence', () => {
  it('Okaluk and Rakash have Stealth', () => {
    expect(duel('okaluk', [], {}).toOverlord().play('m#1').attack('okaluk').dice).toContain('stealth');
  });

  it('Shiver has Aura 4 only while the overlord plays', () => {
    const table = duel('shiver', [], { at: [2, 0] });
    expect(shown(table, 'shiver').abilities).toEqual([]);
    expect(table.toOverlord().play('m#1').walk([1, 0]).monster().life).toBe(4);
  });

  it('Zyla is a flying ghost, whose space monsters may cross but not stop in', () => {
    const table = new TestTable({
      floor: ['aaaaaa'],
      party: { zyla: { at: [2, 0] }, kirga: { at: [0, 0] } },
      ...beastmen([3, 0]),
    });
    expect(shown(table, 'zyla').traits.flies).toBe(1);
    table.toOverlord().play('m#1');
    expect(table.refusal(table.attackCommand('zyla'))).toBe('refuse.ghost');
    expect(table.refusal({ type: 'move', path: table.path([2, 0]) })).toBe('refuse.cannotStop');
    expect(table.walk([2, 0], [1, 0]).pointOf('m#1')).toEqual([1, 0]);
  });
});

it('the boxes hold 20, 6, 6, 6 and 10 heroes', () => {
  const counts = Object.values(Object.groupBy(corePack.heroes, ({ box }) => box)).map(({ length }) => length);
  expect(counts.sort((a, b) => a - b)).toEqual([6, 6, 6, 10, 20]);
});
