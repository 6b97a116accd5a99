import { describe, expect, test } from 'vitest';
import { dungeonGame } from './game.ts';
import { corePack } from './model/content/core-pack.ts';
import { give } from './testing/gear.ts';
import { duel, TestTable } from './testing/table.ts';

const BOTS = { overlord: null, heroes: [], peeking: false };
const withBots = (bots) => duel('mordrog', [], {}).do({ type: 'setBots', bots: { ...BOTS, ...bots } });

describe('options', () => {
  test('V6.18 figures cannot pass through their own side', () => {
    const through = (solidFriends) => {
      const table = new TestTable({ options: { solidFriends } }).play('mordrog', 'run');
      return table.refusal({ type: 'move', path: table.path([0, 1], [0, 2]) });
    };
    expect([through(false), through(true)]).toEqual([null, 'refuse.noPath']);
  });

  test('V2.1 a table may leave the fallen out of the overlord’s income', () => {
    const table = duel('mordrog', [], {}, { options: { fallenGiveThreat: false } });
    expect(
      table.do({ type: 'referee.setStat', figureId: 'mordrog', stat: 'life', value: 0 }).view().threat.income,
    ).toBe(1);
  });

  test('B2.7 a table may refuse fatigue dice to a guard', () => {
    const question = (guardFatigue) =>
      duel('corbin', ['axe'], {}, { options: { guardFatigue } })
        .play('corbin', 'ready')
        .order('guard')
        .toOverlord()
        .attack('corbin')
        .choose()
        .roll('2/2 1/1 blank blank').state.question;
    // With nothing to buy, the next question is the roll of the monster's own attack.
    expect([question(true), question(false)]).toMatchObject([
      { topic: 'spend' },
      { kind: 'faces', side: 'overlord' },
    ]);
  });

  test('B5.1 a table may count Command round walls', () => {
    const lifeWith = (countRoundWalls) => {
      const monsters = [
        { kind: 'beastman', at: [1, 0] },
        { kind: 'beastman', master: true, at: [2, 0] },
      ];
      const table = duel(
        'mordrog',
        [],
        {},
        { monsters, walls: [{ from: [2, 0], to: [2, 5] }], options: { countRoundWalls } },
      );
      return table.suffer('mordrog', '2/2 1/1').hero('mordrog').life;
    };
    // 3 past armour is 2 wounds, and with Command 4 is 3.
    expect([lifeWith(false), lifeWith(true)]).toEqual([13, 14]);
  });
});

test('V6.5 the withdrawn treasures are in no deck, whichever pack holds them and however it spells them', () => {
  const treasure = (id, name) => ({ id, name, icon: 'ring', source: 'copper', slot: 'other' });
  const items = [
    treasure('a', { fr: 'Soins mineurs' }),
    treasure('b', { en: 'X', fr: 'anneau de rapidite' }),
    treasure('c', { en: 'Elven Boots' }),
    treasure('kept', { fr: 'Anneau de cuivre' }),
  ];
  expect(new TestTable({ pack: { ...corePack, items } }).state.deck).toEqual(['kept']);
});

test.each([
  'Pacify',
  'Ring of Quickness',
  'Minor Healing',
  'Elven Boots',
  'Eyes of Thara',
  'Greater Healing',
  'Wishing Ring',
  'Wings of Regiroth',
  'Superior Healing',
  'The Staff of Light',
  'Touch of Death',
  'Lodestone',
])('V6.5 %s is withdrawn under its printed English name', (en) => {
  const items = [{ id: 'printed', name: { en }, icon: 'ring', source: 'copper', slot: 'other' }];
  expect(new TestTable({ pack: { ...corePack, items } }).state.deck).toEqual([]);
});

test('V10.6 a hero below level 3 cannot equip a silver item in a dungeon', () => {
  const refusalAt = (level) => {
    const table = duel('mordrog', [], {}, { level });
    give(table.hero('mordrog'), ['millstoneMaul']);
    return table.play('mordrog').refusal({ type: 'equip', slot: 0, equipped: true });
  };
  expect([refusalAt(2), refusalAt(3)]).toEqual(['refuse.levelTooLow', null]);
});

describe('seats', () => {
  test('a hero’s seat plays that hero alone, and no guest has the referee’s tools', () => {
    const table = duel('mordrog', [], {});
    expect(table.refusal({ type: 'activate', figureId: 'mordrog' }, 'hero:kirga')).toBe('refuse.notYourHero');
    table.play('mordrog');
    expect(
      ['hero:kirga', 'hero:kirga+mordrog', 'spectator'].map((seat) =>
        table.refusal({ type: 'endTurn' }, seat),
      ),
    ).toEqual(['refuse.notYourHero', null, 'refuse.notYourSeat']);
    expect(table.refusal({ type: 'referee.setThreat', value: 1 }, 'guestOverlord')).toBe('refuse.hostOnly');
  });

  test('against the automatic overlord, its seat and the referee’s tools are shut unless asked for', () => {
    const isOpen = (peeking) => {
      const table = withBots({ overlord: 'normal', peeking });
      return [
        dungeonGame.hasSeat(table.state, 'overlord'),
        table.refusal({ type: 'referee.setThreat', value: 1 }),
      ];
    };
    expect([isOpen(false), isOpen(true)]).toEqual([
      [false, 'refuse.noPeeking'],
      [true, null],
    ]);
  });

  test('bot heroes wait until the people have played', () => {
    const table = withBots({ heroes: ['kirga'] });
    expect(dungeonGame.botSeat(table.state)).toBeNull();
    expect(dungeonGame.botSeat(table.play('mordrog').endTurn().state)).toBe('hero:kirga');
  });

  test('a monster that is lent comes back when its turn ends', () => {
    const monsters = [
      [5, 0],
      [6, 0],
    ].map((at) => ({ kind: 'beastman', at }));
    const table = duel('mordrog', [], {}, { monsters })
      .toOverlord()
      .play('m#1')
      .do({ type: 'lend', what: 'monster', strength: 'hard' });
    expect([dungeonGame.botSeat(table.state), dungeonGame.botSeat(table.endTurn().state)]).toEqual([
      'overlord',
      null,
    ]);
  });
});
