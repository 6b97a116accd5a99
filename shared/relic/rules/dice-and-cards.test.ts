import { expect, test } from 'vitest';
import { CORRUPT, gain, MISS_TURN, NEW_MISSION, test as trial } from '../content/core/build.ts';
import { relicPack } from '../content/core-pack.ts';
import { cardOf } from '../content/lookup.ts';
import { faceDown, JORY, KING, PRINCE, Table } from '../testing/table.ts';

const testing = (table, target, on = 'strength') =>
  table.suffer(PRINCE, [trial(on, target, [gain('influence')])]);
const fighting = (table, ...enemies) => table.lay('rime', ...enemies).land(PRINCE, 'rime');
const outcome = (table) => table.state.contest.outcome;

test('R5.1 meeting the target passes, and all ones fail a test but not a battle', () => {
  expect([3, 4].map((die) => outcome(testing(new Table(), 7).pick('roll', die)))).toEqual(['loss', 'win']);
  expect(outcome(testing(new Table(), 2).pick('roll', 1))).toBe('loss');
  expect(outcome(fighting(new Table(), 'scrap-hound').pick('roll', 1, 1))).toBe('win');
});

test('R5.1 the odds shown are those of the dice', () => {
  const odds = (target) => testing(new Table(), target).view.offers[0].odds;
  // With Strength 3: any die but a 1; a 4 or more; a 6; a 6 and then a 3 or more.
  for (const [target, chance] of [
    [2, 5 / 6],
    [7, 1 / 2],
    [10, 1 / 6],
    [12, 1 / 9],
  ])
    expect(odds(target)).toBeCloseTo(chance, 6);
  // Equal sides tie with chance 5/36 + 5/36² + … = 1/7, and share the rest.
  expect(fighting(new Table(), 'slag-drone').view.offers[0].odds).toBeCloseTo(3 / 7, 6);
});

test('R5.2 each 6 adds a die, for either side, without end', () => {
  expect(testing(new Table(), 7).pick('roll', 6, 6, 6, 2).totals).toEqual([23]);
  expect(fighting(new Table(), 'scrap-hound').pick('roll', 6, 1, 6, 6, 3).totals).toEqual([18, 9]);
});

test('R5.3 skill bonuses serve only tests and battle bonuses only battles, declared before the roll', () => {
  const equipped = () =>
    new Table()
      .give(PRINCE, 'survey-visor', 'breaching-maul')
      .set(PRINCE, { hand: ['steady-hands', 'red-mist'] });
  const boosts = (table) => table.offers.filter((id) => id.startsWith('boost'));
  expect(testing(equipped(), 7).totals).toEqual([4]);
  expect(testing(equipped(), 7, 'influence').totals).toEqual([3]);
  expect(boosts(testing(equipped(), 7))).toEqual(['boost:steady-hands']);
  expect(fighting(equipped(), 'static-wisp').totals).toEqual([3, 2]);
  const battle = fighting(equipped(), 'scrap-hound');
  expect([battle.totals, boosts(battle)]).toEqual([[5, 2], ['boost:red-mist']]);
  expect(boosts(fighting(equipped(), 'scrap-hound').pick('roll', 2))).toEqual([]);
  expect(battle.pick('boost:red-mist').totals).toEqual([8, 2]);
});

test('R5.4 a Power card is played for its text or as one die of a roll, and its 6 explodes except for movement', () => {
  const holding = () => new Table().set(PRINCE, { space: 'rime', hand: ['field-dressing', 'feint'] });
  const played = holding().begin().pick('play:field-dressing');
  expect([played.at().life, played.at().hand, played.state.decks.power.discards]).toEqual([
    5,
    ['feint'],
    ['field-dressing'],
  ]);
  expect(holding().begin().pick('die:field-dressing').view.offers[0].path).toHaveLength(6);

  const six = testing(holding(), 7).pick('die:field-dressing', 2);
  expect([six.totals, outcome(six), six.at().hand]).toEqual([[11], 'win', ['feint']]);
  const exploded = testing(holding(), 7).pick('roll', 6);
  expect(exploded.asking).toBe('explode');
  expect(exploded.pick('die:feint').totals).toEqual([12]);
  expect(fighting(holding(), 'scrap-hound').pick('roll', 4).pick('die:feint').totals).toEqual([6, 6]);
});

test('R5.5 one mission at a time, completed even out of turn; one granted as complete pays nothing', () => {
  const mission = { card: 'raise-funds', progress: 0 };
  const table = new Table()
    .set(JORY, { mission: { ...mission }, influence: 6 })
    .lay('rime', 'market-boom')
    .land(PRINCE, 'rime');
  expect(table.state.turn.who).toBe(PRINCE);
  expect(table.at(JORY)).toMatchObject({
    mission: null,
    completed: ['raise-funds'],
    hand: [expect.any(String)],
  });

  const drawing = () =>
    new Table()
      .set(PRINCE, { mission: { ...mission } })
      .stack('mission', 'patrol')
      .suffer(PRINCE, [NEW_MISSION]);
  for (const [kept, other] of [
    ['patrol', 'raise-funds'],
    ['raise-funds', 'patrol'],
  ]) {
    const after = drawing().pick(`take:${kept}`);
    expect([after.at().mission.card, after.state.decks.mission.discards]).toEqual([kept, [other]]);
  }
  expect(new Table().suffer(PRINCE, [gain('completed')]).at()).toMatchObject({
    completed: [null],
    influence: 3,
    hand: [],
  });
});

test('R5.6 Corruption acts if its number is at most the count, this card included, and is not checked again', () => {
  const drawing = (held) =>
    new Table()
      .set(PRINCE, { corruption: faceDown(held) })
      .stack('corruption', 'shunned')
      .suffer(PRINCE, [CORRUPT]);
  expect(cardOf({ pack: relicPack }, 'shunned').value).toBe(2);
  expect([drawing(1).at().influence, drawing(1).view.players[0].corruption]).toEqual([0, [null, 'shunned']]);
  const later = drawing(0).stack('corruption', 'fugue').suffer(PRINCE, [CORRUPT]);
  expect([later.at().influence, later.view.players[0].corruption]).toEqual([3, [null, null]]);
});

test('R5.7 relics and Wargear share the asset limit, and a battle takes one weapon and one armour', () => {
  const armed = () =>
    new Table().give(
      PRINCE,
      'service-carbine',
      'dawnbreaker',
      'void-suit',
      'starforged-mail',
      'giants-knuckle',
      'plasma-lance',
    );
  expect(fighting(armed(), 'scrap-hound').totals[0]).toBe(3 + 3 + 2 + 2);
  expect(fighting(armed(), 'scrap-hound').pick('boost:plasma-lance').totals[0]).toBe(3 + 4 + 2 + 2);
  expect(
    fighting(armed().give(PRINCE, 'plasma-lance'), 'scrap-hound').pick('boost:plasma-lance').offers,
  ).toEqual(['roll']);
  expect(armed().rest().pick('pass').offers).toHaveLength(6);
});

test('R5.8 a charged card spends at most 1 charge a turn, and is discarded when empty', () => {
  const table = new Table()
    .stack('wargear')
    .give(PRINCE, 'fold-engine', 'trauma-kit')
    .begin()
    .pick('play:trauma-kit');
  expect(table.at().assets[1]).toMatchObject({ charges: 2 });
  expect(table.offers).toEqual(['roll', 'play:fold-engine']);
  for (let turn = 0; turn < 2; turn++) table.suffer(KING, [MISS_TURN]).pick('play:trauma-kit');
  expect([table.at().life, table.held(), table.state.decks.wargear.discards]).toEqual([
    7,
    ['fold-engine'],
    ['trauma-kit'],
  ]);
});
