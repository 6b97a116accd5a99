import { expect, test } from 'vitest';
import { CORRUPT, gain, MISS_TURN } from '../content/core/build.ts';
import { faceDown, JORY, KING, PRINCE, Table } from '../testing/table.ts';

const rolling = (table, space, die) => table.set(PRINCE, { space }).begin().pick('roll', die);
const meeting = (table, ...cards) => table.lay('rime', ...cards).land(PRINCE, 'rime');

test('R6.1 a move is exactly the die, either way round, with no turning back', () => {
  expect(rolling(new Table(), 'rime', 1).reach).toEqual(['comet-farm', 'sanctuary']);
  expect(rolling(new Table(), 'rime', 3).reach).toEqual(['halcyon', 'thornwood']);
  expect(rolling(new Table(), 'hermitage', 2).reach).toEqual(['choirloft', 'guardian']);
});

test('R6.2 the Inner tier is walked one space at a time, whatever the cards', () => {
  const table = new Table()
    .set(PRINCE, { space: 'shear', hand: ['feint', 'blind-jump', 'homing-beacon'] })
    .give(PRINCE, 'stolen-star-chart');
  expect(table.begin().offers).toEqual(['move:whispers']);
  expect(table.set(PRINCE, { space: 'purge' }).begin().offers).toEqual(['move:sanctum']);
});

test('R6.3 a gateway takes 2 influence and a point of movement, and skips to Experience', () => {
  expect(rolling(new Table(), 'tollgate', 1).reach).not.toContain('luna');
  expect(rolling(new Table().set(PRINCE, { influence: 1 }), 'tollgate', 4).reach).not.toContain('luna');
  const table = rolling(new Table().stack('orange', 'bread-riot'), 'tollgate', 4).pick('jump:luna');
  expect([table.at().space, table.at().influence, table.on('luna'), table.asking]).toEqual([
    'luna',
    1,
    [],
    'noMission',
  ]);
});

test('R6.4 each colour is drawn up to its icons, those on cards included, until the deck gives out', () => {
  const stocked = () =>
    new Table().stack('red', ...Array(4).fill('slag-drone')).stack('blue', 'airlock-ghost', 'airlock-ghost');
  expect(stocked().land(PRINCE, 'cinder').on('cinder')).toEqual(['slag-drone', 'airlock-ghost']);
  expect(stocked().lay('gun-line', 'scrap-hound').land(PRINCE, 'gun-line').on('gun-line')).toHaveLength(2);
  expect(stocked().lay('halcyon', 'static-wisp').land(PRINCE, 'halcyon').on('halcyon')).toEqual([
    'static-wisp',
    'slag-drone',
  ]);
  expect(stocked().lay('halcyon', 'hull-ticks').land(PRINCE, 'halcyon').on('halcyon')).toEqual([
    'hull-ticks',
    'slag-drone',
  ]);
  expect(
    new Table().stack('red', 'hull-ticks', 'hull-ticks').land(PRINCE, 'halcyon').on('halcyon'),
  ).toHaveLength(2);
});

test('R6.5 events, enemies, encounters once each, then assets; the text box only with no card there', () => {
  const table = meeting(
    new Table(),
    'cargo-mule',
    'field-hospital',
    'drill-sergeant',
    'scrap-hound',
    'old-debt',
    'supply-drop',
  );
  expect(table.offers).toEqual(['take:old-debt', 'take:supply-drop']);
  table.pick('take:supply-drop').pick('option:1').pick('option:0');
  expect([table.asking, table.state.decks.red.discards]).toEqual(['battle', ['supply-drop']]);
  expect(table.pick('roll', 1, 5).offers).toEqual(['take:field-hospital', 'take:drill-sergeant']);
  table.pick('take:field-hospital').pick('option');
  expect(table.held()).toEqual([]);
  table.pick('pass');
  expect([table.held(), table.on('rime'), table.asking]).toEqual([
    ['cargo-mule'],
    ['field-hospital'],
    'noMission',
  ]);

  expect(new Table().land(PRINCE, 'sanctuary').asking).toBe('healing');
  expect(new Table().lay('sanctuary', 'cargo-mule').land(PRINCE, 'sanctuary').asking).toBe('noMission');
});

test('R6.6 an enemy must be fought unless it can be evaded, and then it stays and blocks the rest', () => {
  expect(meeting(new Table().give(PRINCE, 'jump-pack'), 'static-wisp').asking).toBe('battle');
  const cards = ['scrap-hound', 'field-hospital', 'cargo-mule'];
  const table = meeting(new Table().give(PRINCE, 'jump-pack'), ...cards).pick('evade:strength');
  expect([table.on('rime'), table.at().life, table.asking]).toEqual([cards, 4, 'noMission']);
});

test('R6.7 trophies, then a relic, then a mission, then the limits', () => {
  const table = new Table().stack('relic', 'dawnbreaker', 'starforged-mail').stack('mission', 'patrol');
  table.set(PRINCE, {
    trophies: ['furnace-brute', 'rustborn-warlord', 'scrap-hound', 'slag-drone'],
    completed: [null, null, null, null],
    hand: ['feint', 'red-mist', 'foresight'],
  });
  expect(table.rest().offers).toEqual(['advance:2', 'advance:1', 'pass']);
  expect(table.pick('advance:2').at()).toMatchObject({ level: 2, trophies: ['scrap-hound'] });
  expect(table.pick('advance').offers.sort()).toEqual(['take:dawnbreaker', 'take:starforged-mail']);
  table.pick('take:dawnbreaker');
  expect([table.held(), table.at().completed, table.state.decks.relic.pile]).toEqual([
    ['dawnbreaker'],
    [null],
    ['starforged-mail'],
  ]);
  expect(table.pick('advance').at().mission.card).toBe('patrol');
  expect(table.pick('give:feint').at().hand).toEqual(['red-mist', 'foresight']);
  expect(table.state.turn.who).toBe(JORY);

  const wasteful = new Table()
    .set(PRINCE, { trophies: ['foundry-colossus'] })
    .rest()
    .pick('advance:1');
  expect(wasteful.at()).toMatchObject({ level: 1, trophies: [] });
  expect(
    new Table().set(PRINCE, { trophies: ['rustborn-warlord'], completed: [null, null] }).rest().asking,
  ).toBe('noMission');
});

test('R6.8 a level pays two rewards, the power limit rises at 4 and 8, and past 12 comes a completed mission', () => {
  const table = new Table();
  const limits = [];
  for (let level = 1; level <= 12; level++) {
    table.suffer(PRINCE, [gain('level')]);
    limits.push(table.view.players[0].powerLimit);
    if (level === 3)
      expect(table.at()).toMatchObject({
        attributes: { strength: 4, willpower: 4, cunning: 4 },
        life: 5,
        influence: 5,
        hand: [expect.any(String)],
      });
  }
  expect(limits).toEqual([2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4]);
  expect(table.at().completed).toEqual([]);
  expect(table.suffer(PRINCE, [gain('level')]).at()).toMatchObject({ level: 12, completed: [null] });
});

test('R6.9 missing a turn ends this one at once, and skips the next only', () => {
  const table = meeting(new Table(), 'lost-time', 'cargo-mule').pick('roll', 2);
  expect([table.state.turn.who, table.held()]).toEqual([JORY, []]);
  expect(table.suffer(KING, [MISS_TURN]).state.turn.who).toBe(JORY);
  expect(table.suffer(KING, [MISS_TURN]).state.turn.who).toBe(PRINCE);
});

test('R7.1 enemies that share an attribute fight as one, and the player orders the groups', () => {
  const table = new Table().set(PRINCE, { attributes: { strength: 7, willpower: 4, cunning: 3 } });
  expect(meeting(table, 'scrap-hound', 'airlock-ghost', 'slag-drone').offers).toEqual([
    'fight:strength',
    'fight:willpower',
  ]);
  expect(table.pick('fight:willpower').totals).toEqual([4, 3]);
  expect(table.pick('roll', 1, 2).totals).toEqual([7, 5]);
  expect(table.pick('roll', 2, 1).at().trophies).toEqual(['airlock-ghost', 'scrap-hound', 'slag-drone']);
});

test('R7.2 bonuses, the enemy’s die, one’s own with any extra, then a reroll', () => {
  const table = meeting(new Table().give(PRINCE, 'mining-charges', 'targeting-eye'), 'siege-automaton');
  table.pick('boost:mining-charges').pick('roll', 3, 4, 1);
  expect([table.totals, table.asking]).toEqual([[3 + 4 + 1, 6 + 3], 'reroll']);
  expect(table.pick('roll', 3).state.contest).toMatchObject({
    outcome: 'win',
    sides: [{ dice: [4, 3] }, { dice: [3] }],
  });
});

test('R7.3 a win takes trophies; a loss costs 1 Life and the penalty; a loss or a tie ends Engagement', () => {
  const after = (own) => {
    const table = meeting(new Table(), 'rustborn-raider', 'cargo-mule').pick('roll', 3, own);
    const { life, influence, trophies } = table.at();
    return [life, influence, trophies, table.on('rime').length];
  };
  expect(after(4)).toEqual([4, 4, ['rustborn-raider'], 0]);
  expect(after(3)).toEqual([4, 3, [], 2]);
  expect(after(2)).toEqual([3, 2, [], 2]);
});

test('R7.4 a character gets +1 for each agent on its space, and none for other Imperium cards', () => {
  expect(
    meeting(new Table(), 'scrap-hound', 'tax-collector', 'sector-governor', 'fleet-codes').totals,
  ).toEqual([5, 2]);
});

test('R8.1 at 0 Life: lose Power cards, trophies and influence, keep the rest, and go home', () => {
  const falling = (options) => {
    const table = new Table({ options }).give(PRINCE, 'cargo-mule');
    table.set(PRINCE, {
      life: 1,
      level: 1,
      trophies: ['slag-drone'],
      hand: ['feint'],
      completed: [null],
      corruption: faceDown(1),
    });
    return meeting(table, 'scrap-hound').pick('roll', 5).pick('roll', 1);
  };
  const table = falling({});
  expect(table.at()).toMatchObject({
    life: 4,
    hand: [],
    trophies: [],
    influence: 0,
    space: 'oracle',
    level: 1,
    completed: [null],
    corruption: faceDown(1),
  });
  expect([table.held(), table.state.turn.who]).toEqual([['cargo-mule'], JORY]);
  expect(falling({ sanctuary: true }).at().space).toBe('sanctuary');
});

test('R8.2 at 6 Corruption a new character inherits the other cards and tokens', () => {
  const table = new Table()
    .give(PRINCE, 'dawnbreaker')
    .stack('corruption', 'night-terrors', 'night-terrors')
    .stack('power', 'red-mist');
  table.set(PRINCE, {
    corruption: faceDown(4),
    level: 5,
    influence: 9,
    trophies: ['slag-drone'],
    completed: [null],
    affiliations: ['guild'],
  });
  table.state.unusedSheets = ['sergeant-dray', 'madame-shard'];
  expect(table.suffer(PRINCE, [CORRUPT]).asking).toBe('move');
  table.suffer(PRINCE, [CORRUPT]).pick('advance');
  expect(table.at()).toMatchObject({
    sheet: 'sergeant-dray',
    space: 'redoubt',
    level: 0,
    life: 5,
    influence: 3,
    hand: ['red-mist'],
    corruption: [],
    trophies: [],
    completed: [null],
    affiliations: ['guild', 'legion'],
  });
  expect([table.held(), table.state.unusedSheets, table.state.turn.who]).toEqual([
    ['dawnbreaker', 'boarding-axe'],
    ['madame-shard'],
    JORY,
  ]);
});

test('R8.3 elimination: no sheet left, one declined, or the scenario; with no character left, the worst nemesis or nobody wins', () => {
  const corrupting = (table, who) => table.set(who, { corruption: faceDown(5) }).suffer(who, [CORRUPT]);
  const table = new Table({ sheets: ['prince-casimir', 'jory-tallow', 'the-rust-king', 'madame-shard'] })
    .set(3, { infamy: 2 })
    .give(PRINCE, 'void-suit');
  expect(corrupting(table, PRINCE).pick('pass').at()).toMatchObject({
    eliminated: true,
    space: null,
    assets: [],
  });
  expect(table.suffer(3, [MISS_TURN]).state.turn.who).toBe(JORY);
  table.state.unusedSheets = [];
  expect(corrupting(table, JORY).state.result).toMatchObject({ side: 'nemeses', winner: 3 });

  const alone = new Table({ sheets: ['prince-casimir', 'jory-tallow'], scenario: 'the-last-verse' });
  alone
    .stack('corruption', 'night-terrors')
    .set(PRINCE, { corruption: faceDown(4) })
    .land(PRINCE, 'hollow-star')
    .pick('roll', 2, 2);
  expect([alone.at().eliminated, alone.state.result]).toEqual([true, null]);
  expect(corrupting(alone, JORY).pick('pass').state.result.side).toBe('nobody');
});
