import { describe, expect, test } from 'vitest';
import { TestTable } from '../../testing/table.ts';

/** Mordrog has 16 life, 2 armour and 3 fatigue, and a beastman 8 life and 2 armour. */
const holding = (feats, { hero = 'mordrog', items = ['axe'], at = [1, 0], ...more } = {}) =>
  new TestTable({
    party: { [hero]: { at: [0, 0], items, feats }, kirga: { at: [0, 2] } },
    monsters: [{ kind: 'beastman', at }],
    ...more,
  });
const playing = (feat) => ({ type: 'playFeat', feat });
const attacked = (table) => table.toOverlord().attack('mordrog');
const life = (table) => table.hero('mordrog').life;
const decksOf = (table, id) => table.view().sheets.find(({ figureId }) => figureId === id).feats.backs;

describe('dealing', () => {
  test('V1.6 each hero draws by the skills on the sheet as the dungeon starts, and never again', () => {
    const table = new TestTable({ feats: true, party: { mordrog: { at: [0, 0] }, landrec: { at: [0, 1] } } });
    expect([decksOf(table, 'mordrog'), decksOf(table, 'landrec')]).toEqual([
      ['fighting', 'fighting', 'fighting'],
      ['subterfuge', 'wizardry', 'wizardry'],
    ]);
    table.hero('mordrog').feats = [];
    expect([table.nextRound().nextRound().hero('mordrog').feats, table.state.featDeck.length]).toEqual([
      [],
      3 * 17 - 6,
    ]);
  });

  test('V7.7 Arvel picks her four cards from those that the others have left', () => {
    const table = new TestTable({ feats: true, party: { arvel: { at: [0, 0] }, mordrog: { at: [0, 1] } } });
    expect([table.hero('mordrog').feats.length, table.hero('arvel').feats.length]).toEqual([3, 0]);
    const picks = [0, 1, 2, 3].map(() => {
      const { id } = table.offers('choose').at(-1).feat;
      expect(table.state.featDeck).toContain(id);
      table.feat(id);
      return id;
    });
    expect([table.hero('arvel').feats, decksOf(table, 'arvel'), table.topic]).toEqual([
      picks,
      ['fighting', 'fighting', 'subterfuge', 'subterfuge'],
      undefined,
    ]);
  });
});

describe('in the hero’s turn', () => {
  test('V6.16 Foiled Plans costs the overlord 4 threat, as the turn starts', () => {
    const table = () => holding(['foiledPlans']).do({ type: 'referee.setThreat', value: 9 });
    expect(table().play('mordrog').do(playing('foiledPlans')).state.threat).toBe(5);
    expect(table().play('mordrog', 'run').refusal(playing('foiledPlans'))).toBe('refuse.featMoment');
  });

  test('B5.4 a hero plays one feat a turn, and the overlord’s turn counts apart', () => {
    const table = holding(['lightFeet', 'lightFeet', 'brace'])
      .play('mordrog', 'advance')
      .do(playing('lightFeet'));
    expect([table.view().turn.movement, table.refusal(playing('lightFeet'))]).toEqual([
      3 + 3,
      'refuse.oneFeat',
    ]);
    expect(attacked(table).topic).toBe('feat');
  });

  test('B5.4 fatigue comes back, and threat goes', () => {
    for (const feat of ['deepBreath', 'catchBreath']) {
      const table = holding([feat]);
      table.hero('mordrog').fatigue = 0;
      expect(table.play('mordrog').do(playing(feat)).hero('mordrog').fatigue).toBe(3);
    }
    expect(
      holding(['defiance'])
        .do({ type: 'referee.setThreat', value: 3 })
        .play('mordrog', 'run')
        .do(playing('defiance')).state.threat,
    ).toBe(0);
  });

  test('B5.4 one more melee attack is made, even while running', () => {
    const table = holding(['secondBlow']).play('mordrog', 'run').do(playing('secondBlow'));
    expect(table.roll('0/4 0/3 blank blank blank').choose().monster().life).toBe(3);
  });

  test('B5.4 Reach and Sweep last for one attack', () => {
    const table = holding(['longStride'], { at: [2, 0] })
      .play('mordrog', 'battle')
      .do(playing('longStride'));
    expect(table.strike('m#1', 'X 0/3 blank blank blank').refusal(table.attackCommand('m#1'))).toBe(
      'refuse.outOfReach',
    );
    const monsters = [
      [1, 0],
      [1, 1],
    ].map((at) => ({ kind: 'beastman', at }));
    expect(
      holding(['wideArc'], { monsters })
        .play('mordrog', 'battle')
        .do(playing('wideArc'))
        .attackAll('sweep', 'm#1', 'm#2').topic,
    ).toBe('faces');
  });

  test('B5.4 +2 speed and Fly last for the turn', () => {
    const table = holding(['updraught'], { terrain: ['..~'] })
      .play('mordrog')
      .do(playing('updraught'))
      .do({ type: 'declare', action: 'advance' });
    expect(table.walk([1, 0], [2, 0], [3, 0], [4, 0], [5, 0]).endTurn().view().figures[0].speed).toBe(3);
  });

  test('B5.4 armour for heroes within 3, and Aura 4, last until the hero’s next turn', () => {
    const table = holding(['wardingCircle']).play('mordrog').do(playing('wardingCircle')).toOverlord();
    const armours = () =>
      table
        .view()
        .figures.slice(0, 2)
        .map(({ armour }) => armour);
    expect(armours()).toEqual([4, 3]);
    table.nextRound().play('mordrog');
    expect(armours()).toEqual([2, 1]);
    expect(
      holding(['stormSkin'], { at: [2, 0] })
        .play('mordrog')
        .do(playing('stormSkin'))
        .toOverlord()
        .walk([1, 0])
        .monster().life,
    ).toBe(4);
  });
});

describe('after the hero’s roll', () => {
  test.each([
    ['fullWeight', 'mordrog', 'axe', 1, '2/2 1/1 blank blank blank', 3 + 2 - 2],
    ['clearMind', 'mordrog', 'axe', 1, '2/2 1/1 blank blank blank', 3 + 2 - 2],
    ['perfectBlow', 'mordrog', 'axe', 1, '2/2 1/1 blank blank blank', 2 + 3 + 3 - 2],
    ['weakSpot', 'silhouette', 'crossbow', 1, '2/2 1/1 blank blank blank', 3],
    ['highArc', 'silhouette', 'crossbow', 10, '2/2 0/3 blank blank blank', 5 - 2],
    ['wildMagic', 'mok', 'staff', 1, '2/2 1/1 blank blank', 3 + 3 - 2],
  ])('B5.4 %s', (feat, hero, item, x, faces, wounds) => {
    const table = holding([feat], { hero, items: [item], at: [x, 0] })
      .play(hero, 'battle')
      .attack('m#1')
      .roll(faces)
      .feat(feat);
    expect(table.choose().monster().life).toBe(8 - wounds);
  });

  test('B5.4 3 burn tokens follow a magic hit, and no other type of attack', () => {
    const rolled = (item, faces) =>
      holding(['kindling'], { hero: 'mok', items: [item] })
        .play('mok', 'battle')
        .attack('m#1')
        .roll(faces);
    expect(rolled('staff', '2/2 1/1 blank blank').feat('kindling').choose().monster().tokens).toEqual({
      burn: 3,
    });
    expect(() => rolled('axe', '2/2 1/1 blank').feat('kindling')).toThrow('does not offer');
  });
});

describe('against an attack', () => {
  // 4 + 1 + 2 damage is 5 past his armour, which is 3 wounds.
  const BLOW = '0/4 1/1';

  test('B5.4 +4 armour holds for that attack alone', () => {
    const table = attacked(holding(['brace']))
      .feat('brace')
      .roll(BLOW);
    expect([life(table), table.view().figures[0].armour]).toEqual([15, 2]);
  });

  test('B5.4 a hit misses, unless a surge is rolled', () => {
    const lifeAfter = (face) =>
      life(
        attacked(holding(['parry']))
          .roll(BLOW)
          .feat('parry')
          .roll(face),
      );
    expect([lifeAfter('enh'), lifeAfter('surge')]).toEqual([16, 13]);
    expect(attacked(holding(['duck'])).roll(BLOW).topic).toBeUndefined();
    expect(
      life(
        attacked(holding(['duck'], { monsters: [{ kind: 'skeleton', at: [1, 0] }] }))
          .roll('2/2 0/3')
          .feat('duck')
          .roll('blank'),
      ),
    ).toBe(16);
  });

  test('B5.4 a hero strikes back after the blow, or first, which may end the attack', () => {
    const after = attacked(holding(['answer']))
      .feat('answer')
      .roll(BLOW);
    expect([life(after), after.roll('0/4 0/3 blank blank blank').choose().monster().life]).toEqual([13, 3]);
    const first = (faces) =>
      attacked(holding(['firstCut']))
        .feat('firstCut')
        .roll('blank')
        .roll(faces);
    expect([first('0/4 0/3 enh enh enh').state.monsters, first('0/4 0/3 enh enh enh').dice]).toEqual([
      [],
      null,
    ]);
    expect(life(first('X 0/3 enh enh enh').roll(BLOW))).toBe(13);
  });

  test('B5.4 an archer strikes first with a bow', () => {
    expect(
      attacked(holding(['firstCut'], { items: ['bow'] }))
        .feat('firstCut')
        .roll('blank').dice,
    ).toEqual(['blue', 'yellow']);
  });

  test('B5.4 Stealth adds its die, and Ghost ends a melee attack', () => {
    expect(attacked(holding(['shimmer'])).feat('shimmer').dice).toEqual(['red', 'yellow', 'stealth']);
    const table = attacked(holding(['meltAway']))
      .feat('meltAway')
      .roll('enh');
    expect([life(table), table.dice]).toEqual([16, null]);
  });
});

test('V6.17 Preventing Evil stops a wanderer on anything but a surge, and the overlord still pays', () => {
  const outcomeOf = (face) => {
    const table = holding(['preventingEvil'], { monsters: [], wanderers: [{ kind: 'beastman' }] });
    // Kirga makes it 15.
    table.do({ type: 'referee.setThreat', value: 16 }).feat('preventingEvil').roll(face);
    return [table.state.monsters.length, table.state.threat];
  };
  expect([outcomeOf('blank'), outcomeOf('enh'), outcomeOf('surge')]).toEqual([
    [0, 1],
    [0, 1],
    [1, 1],
  ]);
});

test('V6.20 the trap feat cancels a trap sprung within 3 spaces, unless a blank is rolled', () => {
  const springing = (y) =>
    holding(['cutTheWire'], { monsters: [], traps: [{ kind: 'caveIn', at: [1, y] }] })
      .play('kirga', 'run')
      .walk([0, 3], [1, y]);
  const cut = springing(3).feat('cutTheWire').roll('surge');
  expect([cut.state.traps, cut.view().map.terrain, cut.dice]).toEqual([[], [], null]);
  expect([springing(3).feat('cutTheWire').roll('blank').dice.length, springing(4).dice.length]).toEqual([
    4, 4,
  ]);
});

describe('secrecy', () => {
  const WATCHERS = ['table', 'party', 'overlord', 'guestOverlord', 'spectator', 'hero:kirga'];
  const options = { secretFeats: true };
  const shownTo = (table, seat) =>
    JSON.stringify([
      table.view(seat),
      table.events,
      ...[0, 1, 2, 3].map((choice) => table.refusal({ type: 'choose', choice }, seat)),
      table.refusal(playing('brace'), seat),
    ]);

  test('B5.4 two hands from the same decks give everyone else the same views, pauses and refusals', () => {
    const tables = [
      holding(['brace', 'parry', 'fullWeight'], { options }),
      holding(['deepBreath', 'wideArc', 'secondBlow'], { options }),
    ];
    const stages = [
      (table) => table.play('mordrog', 'battle'),
      (table) => table.attack('m#1').roll('2/2 1/1 blank blank blank'),
      (table) => attacked(table.choose()),
      (table) => table.choose('choice.noFeat').roll('0/4 1/1'),
      (table) => table.choose('choice.noFeat'),
    ];
    for (const stage of stages) {
      tables.forEach(stage);
      for (const seat of WATCHERS) expect(shownTo(tables[1], seat), seat).toBe(shownTo(tables[0], seat));
      expect(shownTo(tables[1], 'hero:mordrog')).not.toBe(shownTo(tables[0], 'hero:mordrog'));
    }
  });

  test('B5.4 open feats show on the shared screen, and still not to the overlord’s seat', () => {
    const table = holding(['brace']);
    expect(['table', 'overlord'].map((seat) => table.view(seat).sheets[0].feats.hand?.length)).toEqual([
      1,
      undefined,
    ]);
  });

  test('B5.4 a player who turns the offers off is not asked', () => {
    const table = holding(['brace'], { options }).do({
      type: 'setFeatsAsked',
      figureId: 'mordrog',
      asked: false,
    });
    expect(attacked(table).topic).toBe('faces');
  });
});
