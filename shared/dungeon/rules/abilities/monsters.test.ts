import { describe, expect, test } from 'vitest';
import { corePack } from '../../model/content/core-pack.ts';
import { give } from '../../testing/gear.ts';
import { duel, TestTable } from '../../testing/table.ts';

const OUTDOORS = { outdoor: true };

describe('defences', () => {
  test('B5.1 Ghost: no melee from the next space, but Reach from further works', () => {
    const refusalFrom = (x) => {
      const table = duel('hawthorne', ['axe'], { kind: 'shade', at: [x, 0] }).play('hawthorne', 'battle');
      return table.refusal(table.attackCommand('m#1'));
    };
    expect([refusalFrom(1), refusalFrom(2)]).toEqual(['refuse.ghost', null]);
  });

  test('B5.1 Fear 1 takes a surge, without which the attack misses', () => {
    const lifeAfter = (faces) =>
      duel('mordrog', ['axe'], { kind: 'demon' }).play('mordrog', 'battle').strike('m#1', faces).monster()
        .life;
    expect(lifeAfter('0/4 0/3 enh enh enh')).toBe(22);
    expect(lifeAfter('0/4 0/3 enh surge surge')).toBe(22 - (4 + 3 + 1 + 1 - 4));
  });

  test('B5.1 Stealth adds one die, whose X spares only the stealthy', () => {
    const monsters = [
      { kind: 'wendigo', at: [1, 0] },
      { kind: 'beastman', at: [0, 1] },
    ];
    const table = duel('mordrog', ['scythe'], {}, { monsters })
      .play('mordrog', 'battle')
      .attackAll('sweep', 'm#1', 'm#2');
    expect(table.dice.filter((die) => die === 'stealth')).toHaveLength(1);
    table.roll('0/4 1/1 blank blank blank X').choose();
    expect([table.monster(1).life, table.monster(2).life]).toEqual([12, 5]);
  });

  test('B3.5 the odds count the red die’s X and the stealth die’s two', () => {
    const [offer] = duel('mordrog', ['axe'], { kind: 'wendigo' }).play('mordrog', 'battle').offers('attack');
    expect(offer.odds.hit).toBeCloseTo((5 / 6) * (4 / 6), 3);
  });

  test('B5.1 Ironskin ignores Pierce, Sorcery, Bleed and Bolt', () => {
    const table = duel('andira', ['gallowsRune', 'needleRune'], { kind: 'golem' }).play('andira', 'battle');
    expect(table.offers('attack').filter(({ command }) => command.area)).toEqual([]);
    table.strike('m#1', '2/2 0/3 0/3 1/1 blank blank blank');
    expect([table.monster().life, table.monster().tokens]).toEqual([16 - (9 - 5), {}]);
  });

  test('B5.1 Unstoppable cannot be knocked back or dazed', () => {
    const table = duel('mordrog', ['mace', 'landslide'], { kind: 'golem', master: true }).play(
      'mordrog',
      'battle',
    );
    table.strike('m#1', '0/4 0/3 surge surge blank');
    table
      .do({ ...table.attackCommand('m#1'), weapon: 1 })
      .roll('2/2 1/1 1/1 3/0 3/0 blank blank blank')
      .choose();
    expect([table.topic, table.monster().tokens]).toEqual([undefined, {}]);
  });

  test('B5.1 Regeneration heals as the turn starts', () => {
    const bosses = { chief: { name: { en: 'Chief' }, abilities: { regeneration: 2 } } };
    const table = duel('mordrog', ['axe'], { boss: 'chief' }, { bosses })
      .play('mordrog', 'battle')
      .strike('m#1', '0/4 0/3 blank blank blank');
    expect(table.toOverlord().monster().life).toBe(8 - 5 + 2);
  });
});

describe('dice', () => {
  test('B5.1 Swarm adds a die for each other friend beside the target', () => {
    const monsters = [
      [1, 0],
      [1, 1],
      [0, 1],
      [2, 0],
    ].map((at) => ({ kind: 'kobold', at }));
    expect(duel('mordrog', [], {}, { monsters }).toOverlord().play('m#1').attack('mordrog').dice).toEqual([
      'red',
      'black',
      'black',
    ]);
  });

  test('B5.1 Berserk adds dice only while wounded, and upgrades them past five', () => {
    const diceAt = (level, wounds) => {
      const table = duel('mordrog', [], { kind: 'bloodApe', master: true }, { level });
      table.monster().life -= wounds;
      return table
        .toOverlord()
        .attack('mordrog')
        .dice.filter((die) => ['black', 'silver', 'gold'].includes(die))
        .sort()
        .join(' ');
    };
    expect(diceAt(1, 0)).toBe('black');
    expect(diceAt(1, 1)).toBe('black black black black');
    // Gold card: one gold die and Berserk 5, of which 4 fit.
    expect(diceAt(5, 1)).toBe('black black black gold silver');
  });

  test('B5.1 Bash: a surge buys +5 damage and Pierce 2, and any blank is a miss', () => {
    const bash = (faces) => {
      const table = duel('mordrog', [], { kind: 'troll' }).toOverlord().attack('mordrog');
      table.do(table.offers('choose').find(({ label }) => label.params.count === 2).command).roll(faces);
      return table.hero('mordrog').life;
    };
    // 3 + 1 + 5 damage, against armour pierced to 0: 4 wounds.
    expect(bash('2/2 1/1 surge enh')).toBe(12);
    expect(bash('0/4 1/1 surge blank')).toBe(16);
  });

  test('B5.1 Morph: the overlord picks the type of attack, then the other die', () => {
    const table = duel('mordrog', [], { kind: 'chaosBeast' }).toOverlord();
    table.do({ type: 'attack', weapon: 1, target: table.cell(0, 0) });
    expect(table.offers('choose')).toHaveLength(5);
    table.do(table.offers('choose').find(({ label }) => label.params.name.en === 'white').command);
    expect(table.dice).toEqual(['blue', 'white', 'yellow']);
  });

  test('V2.2 with Dark Prayer each surge gives 1 threat, 1 range and 1 damage', () => {
    const table = duel('mordrog', [], { kind: 'darkPriest', at: [4, 0] }).toOverlord();
    const { threat } = table.state;
    table.attack('mordrog').roll('1/3* surge surge blank');
    // Range 1 + 3 reaches 4. Damage 3 + 3 is 4 past armour.
    expect([table.state.threat - threat, table.hero('mordrog').life]).toEqual([3, 13]);
  });

  test('B5.1 Quick Shot gives two attacks', () => {
    expect(duel('mordrog', [], { kind: 'manticore' }).toOverlord().view().turn.attacks).toBe(2);
  });
});

describe('on a hit', () => {
  test('V6.6 Bleed rolls the blue die against a hero, and the white die against a monster', () => {
    const table = duel('mordrog', [], { kind: 'ferrox' })
      .suffer('mordrog', '2/1* 3/0')
      .nextRound()
      .play('mordrog');
    expect(table.dice).toEqual(['blue']);
    expect([table.roll('1/2').hero('mordrog').life, table.hero('mordrog').tokens]).toEqual([14, {}]);
    table.monster().tokens.bleed = 2;
    expect(table.toOverlord().dice).toEqual(['white', 'white']);
    expect(table.roll('X 1/3*').monster().life).toBe(10 - 3);
  });

  test('B5.2 each Daze token takes a die of its owner’s choice, and a surge removes it', () => {
    const table = duel('mordrog', ['axe'], {});
    table.hero('mordrog').tokens.daze = 2;
    table.play('mordrog').roll('surge blank').do({ type: 'declare', action: 'battle' }).attack('m#1');
    expect(table.offers('choose').map(({ label }) => label.params.die.en)).toEqual(['black', 'green']);
    expect(table.choose().dice).toEqual(['red', 'green', 'black', 'black']);
  });

  test.each([
    [5, 2, 9],
    [3, 0, 9],
    [2, 0, 8],
    [0, 0, 8],
  ])('V6.8 Leech for 3 wounds takes fatigue %i to %i, and leaves %i life', (before, fatigue, life) => {
    const table = duel('silhouette', [], { kind: 'ferrox', master: true });
    table.hero('silhouette').fatigue = before;
    table.monster().life = 4;
    expect(table.suffer('silhouette', '0/4 1/1 blank').hero('silhouette')).toMatchObject({ fatigue, life });
    expect(table.monster().life).toBe(7);
  });

  test('V6.4 Blinding Light costs 200, and stuns with no surge whenever the target loses life', () => {
    const stunsWith = (faces) =>
      duel('mok', ['blindingLight'], {}).play('mok', 'battle').strike('m#1', faces).monster().tokens.stun;
    expect([stunsWith('2/2 1/1 blank blank'), stunsWith('2/2 3/0 blank blank')]).toEqual([1, undefined]);
    expect(corePack.items.find(({ id }) => id === 'blindingLight').price).toBe(200);
  });

  test('V6.13 a master deep elf’s hit leaves no Frost token, nor any other', () => {
    const table = duel('mordrog', [], { kind: 'deepElf', master: true }).suffer('mordrog', '0/4 1/1 blank');
    expect(table.hero('mordrog')).toMatchObject({ life: 13 });
    expect(table.hero('mordrog').tokens).toEqual({});
  });
});

describe('curses', () => {
  test('B5.1 Black Curse takes 1 damage within 3 spaces, and marks its killer', () => {
    const table = duel('mordrog', ['axe'], { kind: 'darkPriest', master: true }).play('mordrog', 'battle');
    expect(table.strike('m#1', '0/4 0/3 enh enh enh').monster().life).toBe(12 - (10 - 1 - 3));
    expect(table.strike('m#1', '0/4 0/3 enh enh enh').hero('mordrog').tokens).toEqual({ curse: 1 });
  });

  test('V6.10 a curse token and a cursed item each add 1 to threat, even packed, and even once the hero has fallen', () => {
    const table = duel('mordrog', [], {});
    // Two heroes, and a conquest value of 4 + 3.
    expect(table.view().threat.income).toBe(3);
    table.hero('mordrog').tokens = { curse: 1, burn: 1 };
    give(table.hero('mordrog'), ['usurerRing']);
    table.do({ type: 'referee.setStat', figureId: 'mordrog', stat: 'life', value: 0 });
    expect([table.view().threat.income, table.hero('mordrog').tokens]).toEqual([5, { curse: 1 }]);
  });
});

describe('Swallow', () => {
  const swallowed = () =>
    duel('mordrog', ['axe', 'sword'], { kind: 'iceWyrm', master: true })
      .suffer('mordrog', '1/2 1/1 1/1 blank')
      .choose('choice.swallow');

  test('V6.11 the hero loses 1 life for each enhancement on 5 dice, and strikes once, one-handed, past Ghost', () => {
    const table = swallowed().nextRound().play('mordrog');
    expect(table.roll('enh enh surge blank enh').hero('mordrog').life).toBe(16 - 2 - 3);
    expect(table.view().turn).toMatchObject({ movement: 0, attacks: 1, buyable: 0 });
    expect(table.refusal(table.attackCommand('m#1'))).toBe('refuse.swallowed');
    table.do({ ...table.attackCommand('m#1'), weapon: 1 }).roll('0/4 0/3 blank blank blank');
    expect([table.topic, table.monster().life]).toEqual([undefined, 24 - (7 - 4)]);
  });

  test('V6.11 the hero comes out when the monster dies, or at 0 life', () => {
    const freed = swallowed().do({ type: 'referee.removeFigure', figureId: 'm#1' });
    expect([freed.hero('mordrog').inside, freed.pointOf('mordrog')]).toEqual([null, [1, 0]]);
    const fallen = swallowed().do({ type: 'referee.setStat', figureId: 'mordrog', stat: 'life', value: 0 });
    expect([fallen.hero('mordrog').inside, fallen.pointOf('mordrog')]).toEqual([null, [0, 0]]);
  });
});

describe('Grapple', () => {
  const party = { silhouette: { at: [0, 0] }, mordrog: { at: [0, 1], items: ['landslide'] } };
  const byNaga = (more = {}) => new TestTable({ party, monsters: [{ kind: 'naga', at: [3, 0] }], ...more });
  const held = (table) =>
    table
      .view()
      .figures.filter(({ heldBy }) => heldBy.length > 0)
      .map(({ id }) => id);

  test('V6.12 it stops the first figure that comes into reach, and only that one', () => {
    const table = byNaga().play('silhouette', 'run').walk([1, 0], [2, 0], [2, 1], [2, 2], [2, 3]);
    expect(table.pointOf('silhouette')).toEqual([2, 0]);
    expect(table.refusal({ type: 'move', path: table.path([1, 0]) })).toBe('refuse.grappled');
    table.endTurn().play('mordrog', 'run').walk([1, 1], [2, 1], [2, 2], [2, 3]);
    expect([table.pointOf('mordrog'), held(table)]).toEqual([[2, 3], ['silhouette']]);
  });

  test('V6.12 a hold ends when the holder lets go', () => {
    const table = byNaga().play('silhouette', 'run').walk([1, 0], [2, 0]).toOverlord();
    expect(held(table.do({ type: 'release', figureId: 'silhouette' }))).toEqual([]);
  });

  test('V6.12 Knockback frees a hero that is held, by throwing the holder out of reach', () => {
    const bosses = { eel: { name: { en: 'Eel' }, extraLife: 20, abilities: { grapple: 1 } } };
    const table = duel('mordrog', ['landslide'], { boss: 'eel' }, { bosses });
    expect(held(table)).toEqual(['mordrog']);
    table.play('mordrog', 'advance').strike('m#1', '0/4 0/3 0/3 1/1 1/1 blank blank blank').choose([4, 0]);
    expect([held(table), table.walk([0, 1]).pointOf('mordrog')]).toEqual([[], [0, 1]]);
  });

  test('V6.12 Knockback moves a hero that is held, and the hold passes to the next in reach', () => {
    const table = byNaga({
      party: { silhouette: { at: [2, 1] }, mordrog: { at: [2, 0] } },
      monsters: [
        { kind: 'ogre', at: [1, 2] },
        { kind: 'naga', at: [3, 0] },
      ],
    });
    expect(held(table.suffer('silhouette', '2/2 1/1 3/0').choose([0, 0]))).toEqual(['mordrog']);
  });

  test('V6.19 every figure holds one enemy, and a grappler two; the option’s hold forbids only leaving', () => {
    const options = { engagement: true };
    const table = duel('mordrog', ['healingPotion'], {}, { options }).play('mordrog', 'advance');
    expect(held(table)).toEqual(['mordrog', 'm#1']);
    expect(table.refusal({ type: 'move', path: table.path([0, 1]) })).toBe('refuse.engaged');
    expect(table.refusal({ type: 'drink', slot: 0 })).toBeNull();
    expect(held(byNaga({ options, party: { silhouette: { at: [2, 0] }, mordrog: { at: [2, 1] } } }))).toEqual(
      ['silhouette', 'mordrog', 'm#1'],
    );
  });

  test('V6.19 a shade holds one hero, like any other figure', () => {
    const party = { mordrog: { at: [0, 0] }, silhouette: { at: [0, 1] } };
    const table = duel('mordrog', [], { kind: 'shade' }, { party, options: { engagement: true } });
    expect(table.state.holds.filter(({ holderId }) => holderId === 'm#1')).toHaveLength(1);
  });
});

describe('Soar', () => {
  test('V6.14 heroes pass under a soaring monster, but cannot stop there; indoors it merely flies', () => {
    const refusals = (more) => {
      const table = duel('mordrog', ['axe'], { kind: 'razorwing' }, more).play('mordrog', 'advance');
      const move = (...points) => table.refusal({ type: 'move', path: table.path(...points) });
      return [move([1, 0], [2, 0]), move([1, 0]), table.refusal(table.attackCommand('m#1'))];
    };
    expect(refusals(OUTDOORS)).toEqual([null, 'refuse.cannotStop', 'refuse.soaring']);
    expect(refusals({})).toEqual(['refuse.noPath', 'refuse.noPath', null]);
  });

  test('V6.14 it adds 4 to the range either way, unless the monster swoops', () => {
    const table = () => duel('silhouette', ['bow'], { kind: 'manticore', at: [2, 0] }, OUTDOORS);
    expect(table().play('silhouette', 'battle').attack('m#1').state.attack.range).toBe(6);
    expect(table().toOverlord().attack('silhouette').state.attack.range).toBe(6);
    const swooping = table().toOverlord();
    expect(swooping.do({ ...swooping.attackCommand('silhouette'), swoop: true }).state.attack.range).toBe(2);
  });

  test('V6.14 a guard can strike in melee at a monster that swoops', () => {
    const table = duel('mordrog', ['axe'], { kind: 'razorwing' }, OUTDOORS)
      .play('mordrog', 'ready')
      .order('guard')
      .toOverlord();
    table.attack('mordrog').choose().roll('0/4 0/3 blank blank blank').choose();
    expect([table.monster().life, table.view().figures[2].soaring]).toEqual([10 - (7 - 3), false]);
    expect(table.view().attack).toEqual({ attackerId: 'm#1', victims: ['mordrog'] });
  });
});

describe('potions', () => {
  const drinking = (potion) =>
    duel('silhouette', [potion], {}).play('silhouette', 'advance').do({ type: 'drink', slot: 0 });

  test('B5.3 invulnerability is spent after an enemy’s roll, for 10 armour', () => {
    const table = drinking('invulnerabilityPotion')
      .suffer('silhouette', '0/4 2/1')
      .choose('choice.invulnerable');
    expect(table.hero('silhouette')).toMatchObject({ life: 12, potion: null });
  });

  test('B5.3 invisibility gives Stealth until a surge is rolled as a turn starts', () => {
    const table = drinking('invisibilityPotion').suffer('silhouette', '0/4 2/1 X').nextRound();
    expect(table.hero('silhouette').life).toBe(12);
    expect(table.play('silhouette').roll('surge').hero('silhouette').potion).toBeNull();
  });
});
