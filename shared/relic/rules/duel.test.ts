import { expect, test } from 'vitest';
import { lose } from '../content/core/build.ts';
import { relicGame } from '../game.ts';
import { JORY, PRINCE, Table } from '../testing/table.ts';

const withApostate = (space = 'rime') => new Table().give(JORY, 'rust-idol').set(JORY, { space });
const duelling = (table, attribute) => table.land(PRINCE, 'rime').pick('duel:1').pick(`duel:${attribute}`);
const won = (table, attribute) => duelling(table, attribute).pick('roll', 5).pick('roll', 2);

test('R9.1 holding an Apostate asset makes an apostate', () => {
  const table = withApostate().give(PRINCE, 'void-suit');
  expect(table.view.players.map(({ apostate }) => apostate)).toEqual([false, true, false]);
  expect(table.suffer(JORY, [lose('asset')]).view.players[JORY].apostate).toBe(false);
});

test('R9.2 only an apostate can be duelled, outside the Inner tier, instead of exploring', () => {
  expect(withApostate().land(PRINCE, 'rime').offers).toEqual(['explore:rime', 'duel:1']);
  expect(withApostate().set(PRINCE, { space: 'echo' }).land(JORY, 'echo').asking).toBe('noMission');
  expect(withApostate('shear').land(PRINCE, 'shear').asking).toBe('test');
  const table = duelling(
    withApostate().stack('blue', 'static-wisp').lay('rime', 'cargo-mule'),
    'strength',
  ).pick('roll', 1);
  expect([table.on('rime'), table.asking]).toEqual([['cargo-mule'], 'noMission']);
});

test('R9.3 the challenger tests against 2, and the defender against that total', () => {
  expect(duelling(withApostate(), 'strength').state.contest.target).toBe(2);
  const defending = () => duelling(withApostate(), 'strength').pick('roll', 3);
  expect([defending().state.question.who, defending().state.contest.target]).toEqual([JORY, 6]);
  const lives = (table) => table.state.players.slice(0, 2).map(({ life }) => life);
  expect(lives(defending().pick('roll', 4))).toEqual([2, 4]);
  expect(lives(defending().pick('roll', 3))).toEqual([4, 2]);
  expect(lives(duelling(withApostate(), 'strength').pick('roll', 1))).toEqual([4, 4]);
});

test('R9.4 Cunning steals an asset with its charges but no relic; Willpower takes a card or 3 influence', () => {
  const thief = withApostate().give(JORY, 'dawnbreaker', 'trauma-kit');
  thief.at(JORY).assets[2].charges = 1;
  expect(won(thief, 'cunning').offers).toEqual(['take:rust-idol', 'take:trauma-kit', 'pass']);
  expect(thief.pick('take:trauma-kit').at().assets).toMatchObject([{ card: 'trauma-kit', charges: 1 }]);

  const reader = () =>
    won(withApostate().set(JORY, { hand: ['feint', 'red-mist'], influence: 5 }), 'willpower');
  expect(reader().offers).toEqual(['advance', 'take:feint', 'take:red-mist']);
  expect(relicGame.view(reader().state, 'table').offers.map(({ id }) => id)).toEqual(['advance']);
  expect(reader().pick('take:feint').state.players).toMatchObject([
    { hand: ['feint'] },
    { hand: ['red-mist'] },
    {},
  ]);
  expect(reader().pick('advance').state.players).toMatchObject([{ influence: 6 }, { influence: 2 }, {}]);
});

test('R9.5 the winner may also steal an Apostate asset that is not a relic', () => {
  const table = won(withApostate().give(JORY, 'sun-eater', 'void-suit'), 'strength');
  expect(table.offers).toEqual(['take:rust-idol', 'pass']);
  expect([table.pick('take:rust-idol').held(), table.held(JORY)]).toEqual([
    ['rust-idol'],
    ['sun-eater', 'void-suit'],
  ]);
});
