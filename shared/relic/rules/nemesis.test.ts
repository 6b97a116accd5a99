import { expect, test } from 'vitest';
import { gain, lose } from '../content/core/build.ts';
import { relicGame } from '../game.ts';
import { JORY, KING, PRINCE, Table } from '../testing/table.ts';

const rolling = (table, space, die) => table.set(KING, { space }).begin(KING).pick('roll', die);
const attacking = (table) => table.set(PRINCE, { space: 'rime' }).land(KING, 'rime').pick('attack:0');
const drawing = (card) => new Table().stack('the-rust-king', card).land(KING, 'hermitage');
const withPickets = () => new Table().stack('imperium', ...Array(5).fill('militia-picket'));

test('R10.1 a nemesis is no character and no enemy, and ignores text boxes and Threat cards', () => {
  const table = new Table()
    .set(KING, { space: 'rime' })
    .lay('rime', 'market-boom')
    .land(PRINCE, 'rime')
    .pick('explore:rime');
  expect([table.asking, table.at(KING).influence, table.at(JORY).influence]).toEqual(['noMission', 0, 4]);
  expect(new Table().land(KING, 'rift-gate').state.turn.who).toBe(PRINCE);
  expect(new Table().lay('rime', 'scrap-hound', 'cargo-mule').land(KING, 'rime').on('rime')).toHaveLength(2);
});

test('R10.2 infamy comes from the sheet’s trigger and from cards, and stays from 0 to 25', () => {
  expect(attacking(new Table()).pick('roll', 4).pick('roll', 2).at(KING).infamy).toBe(2);
  expect(drawing('tribute-in-scrap').at(KING).infamy).toBe(1);
  expect(new Table().suffer(KING, [lose('infamy', 3)]).at(KING).infamy).toBe(0);
  expect(new Table().suffer(KING, [gain('infamy', 30)]).at(KING).infamy).toBe(25);
});

test('R10.3 it never goes inwards, and takes gateways free, skipping to Experience', () => {
  expect(rolling(new Table().give(KING, 'dawnbreaker'), 'pale-shoals', 3).reach).toEqual([
    'choirloft',
    'observatory',
  ]);
  expect(
    rolling(new Table().set(KING, { affiliations: ['fleet', 'guild', 'watch'] }), 'terra-undercity', 2).reach,
  ).toEqual(['luna', 'terra-old-forum']);
  const table = rolling(withPickets(), 'tollgate', 3).pick('jump:luna');
  expect([table.at(KING).space, table.on('luna'), table.state.turn.who]).toEqual(['luna', [], PRINCE]);
});

test('R10.4 on an Outer corner it may give up one thing to reach the Middle, unexplored', () => {
  const atCorner = () =>
    new Table()
      .stack('the-rust-king', 'tribute-in-scrap')
      .give(KING, 'keel-cleaver')
      .set(KING, { infamy: 3, trophies: ['tax-collector'], hand: ['ramming-speed'] })
      .land(KING, 'sanctuary');
  expect(atCorner().offers).toEqual([
    'pass',
    'give:infamy',
    'give:tax-collector',
    'give:keel-cleaver',
    'give:ramming-speed',
  ]);
  expect(atCorner().pick('give:infamy').at(KING)).toMatchObject({ space: 'hermitage', infamy: 2 });
  expect(atCorner().pick('give:tax-collector').at(KING)).toMatchObject({
    space: 'hermitage',
    infamy: 3,
    trophies: [],
  });
  expect(atCorner().pick('pass').at(KING)).toMatchObject({ space: 'sanctuary', infamy: 4 });
  expect(new Table().land(KING, 'sanctuary').at(KING).space).toBe('sanctuary');
});

test('R10.5 it attacks, or fills up to the icons, or draws by tokens, or else draws a Nemesis card', () => {
  expect(attacking(withPickets()).on('rime')).toEqual([]);
  expect(withPickets().land(KING, 'cinder').on('cinder')).toHaveLength(2);
  expect(
    withPickets().lay('cinder', 'tax-collector', 'scrap-hound').land(KING, 'cinder').on('cinder'),
  ).toHaveLength(3);
  const luna = withPickets().land(KING, 'luna');
  expect([luna.on('luna').length, luna.state.tokens.luna]).toEqual([2, 1]);
  const occupied = withPickets().lay('luna', 'tax-collector').land(KING, 'luna');
  expect([occupied.on('luna').length, occupied.state.tokens.luna]).toEqual([1, 2]);
  expect(drawing('keel-cleaver').held(KING)).toEqual(['keel-cleaver']);
  expect(
    new Table()
      .stack('the-rust-king', 'keel-cleaver')
      .lay('hermitage', 'tax-collector')
      .land(KING, 'hermitage')
      .held(KING),
  ).toEqual([]);
});

test('R10.6 events first, then all the agents as one, then the arsenal', () => {
  const table = new Table()
    .lay('rime', 'fleet-codes', 'tax-collector', 'customs-cutter', 'undefended-colony')
    .land(KING, 'rime');
  expect([table.pick('option:0').totals, table.held(KING), table.state.decks.imperium.discards]).toEqual([
    [4, 5],
    [],
    ['undefended-colony'],
  ]);
  expect([table.pick('roll', 5, 1).held(KING), table.on('rime')]).toEqual([['fleet-codes'], []]);
});

test('R10.7 an enemy acts once and stays; a Crisis is discarded; Might is hidden; all return to their own deck', () => {
  const vassal = drawing('iron-vassal');
  expect([vassal.at(KING).infamy, vassal.on('hermitage')]).toEqual([1, ['iron-vassal']]);
  vassal
    .set(KING, { space: 'rime' })
    .land(PRINCE, 'hermitage')
    .pick('roll', 1, 5)
    .suffer(PRINCE, [lose('trophy')]);
  expect([vassal.at(KING).infamy, vassal.state.decks['the-rust-king'].discards]).toEqual([
    1,
    ['iron-vassal'],
  ]);
  expect(drawing('tribute-in-scrap').state.decks['the-rust-king'].discards).toEqual(['tribute-in-scrap']);
  const might = drawing('ramming-speed');
  expect(might.at(KING).hand).toEqual(['ramming-speed']);
  expect(JSON.stringify([relicGame.view(might.state, 'table'), might.events])).not.toMatch(/ramming/i);
});

test('R10.8 its attribute is used, it rolls first, and enemies on its space give it +1 each', () => {
  const table = new Table({ sheets: ['prince-casimir', 'jory-tallow', 'madame-shard'] }).set(PRINCE, {
    attributes: { strength: 9, willpower: 9, cunning: 5 },
  });
  attacking(table.lay('rime', 'scrap-hound', 'static-wisp', 'field-hospital', 'tax-collector'));
  expect([table.state.contest.on, table.totals, table.state.question.who]).toEqual(['cunning', [6, 6], KING]);
  expect([table.pick('roll', 2).totals, table.state.question.who]).toEqual([[8, 6], PRINCE]);
});

test('R10.9 the outcomes against agents and against a character', () => {
  const againstAgents = (own) => {
    const table = new Table()
      .set(KING, { infamy: 5 })
      .lay('rime', 'line-infantry', 'fleet-codes')
      .land(KING, 'rime')
      .pick('roll', own, 3);
    const { life, infamy, trophies } = table.at(KING);
    return [life, infamy, trophies.length, table.on('rime').length];
  };
  expect([3, 2, 1].map(againstAgents)).toEqual([
    [4, 6, 1, 0],
    [4, 5, 0, 2],
    [3, 4, 0, 2],
  ]);
  const againstPrince = (die) => {
    const table = attacking(new Table()).pick('roll', 3).pick('roll', die);
    return [table.at(KING).life, table.at().life, table.at().hand.length];
  };
  expect([3, 4, 5].map(againstPrince)).toEqual([
    [4, 3, 0],
    [4, 4, 0],
    [3, 4, 1],
  ]);
});

test('R10.10 a character may attack a nemesis instead of exploring', () => {
  const table = new Table().stack('blue', 'static-wisp').set(KING, { space: 'rime' }).land(PRINCE, 'rime');
  expect(table.offers).toEqual(['explore:rime', 'attack:2']);
  expect(table.pick('attack:2').state).toMatchObject({
    question: { who: KING },
    turn: { phase: 'engagement' },
  });
  table.pick('roll', 1).pick('roll', 5);
  expect([table.at(KING).life, table.on('rime'), table.asking]).toEqual([3, [], 'noMission']);
});

test('R10.11 at 0 Life it loses its Might, its trophies and half its infamy, and keeps its arsenal', () => {
  const table = new Table({ options: { sanctuary: true } }).give(KING, 'fleet-codes');
  table
    .set(KING, { life: 1, infamy: 7, space: 'rime', hand: ['ramming-speed'], trophies: ['tax-collector'] })
    .suffer(KING, [lose('life')]);
  expect(table.at(KING)).toMatchObject({
    life: 4,
    infamy: 3,
    space: 'slag-moon',
    hand: [],
    trophies: [],
    assets: [{ card: 'fleet-codes' }],
  });
});

test('R10.12 it levels as a character does, gains infamy past 9, and may shed cards but has no limit', () => {
  const resting = (level) =>
    new Table()
      .stack('the-rust-king', 'keel-cleaver')
      .set(KING, { level, trophies: ['sector-governor'] })
      .rest(KING)
      .pick('advance:1')
      .at(KING);
  expect(resting(0)).toMatchObject({
    level: 1,
    attributes: { strength: 5 },
    assets: [{ card: 'keel-cleaver' }],
  });
  expect(resting(8).level).toBe(9);
  expect(resting(9)).toMatchObject({ level: 9, infamy: 1 });
  const table = new Table()
    .give(KING, 'fleet-codes')
    .set(KING, { hand: Array(7).fill('ramming-speed') })
    .rest(KING);
  table.pick('give:fleet-codes').pick('give:ramming-speed').pick('pass');
  expect([table.held(KING), table.at(KING).hand.length, table.state.turn.who]).toEqual([[], 6, PRINCE]);
});
