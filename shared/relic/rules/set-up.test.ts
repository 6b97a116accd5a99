import { expect, test } from 'vitest';
import { botSetup } from '../bots/setup.ts';
import { gain, lose, MISS_TURN } from '../content/core/build.ts';
import { relicPack } from '../content/core-pack.ts';
import { sheetOf } from '../content/lookup.ts';
import { relicGame } from '../game.ts';
import { withPeople } from '../testing/play.ts';
import { BOTH_EXPANSIONS, JORY, KING, PRINCE, Table } from '../testing/table.ts';

const start = (seats, nemeses, changes = {}, seed = 1) =>
  relicGame.start({ ...withPeople(botSetup(seats, nemeses)), ...changes }, seed);
const without = (expansions) => ({ options: { ...BOTH_EXPANSIONS, ...expansions } });
const deckSizes = ({ decks }) =>
  Object.fromEntries(Object.entries(decks).map(([name, { pile }]) => [name, pile.length]));

/** Each seat keeps the first of its sheets. */
function seated(outcome) {
  let { state } = outcome;
  const dealt = [];
  while (state.round === 0) {
    const { offers } = relicGame.view(state, 'table');
    dealt.push(offers.map(({ sheet }) => sheet));
    ({ state } = relicGame.apply(state, 'table', { type: 'choose', id: offers[0].id }));
  }
  return { state, dealt };
}

test('R1.1 a character wins by the scenario, and a nemesis at 25 infamy and not before', () => {
  expect(new Table().land(JORY, 'hollow-star').state.result).toMatchObject({
    side: 'characters',
    winner: JORY,
  });
  const table = new Table().set(KING, { infamy: 23 }).suffer(KING, [gain('infamy')]);
  expect(table.state.result).toBeNull();
  expect(table.suffer(KING, [gain('infamy')]).state.result).toMatchObject({ side: 'nemeses', winner: KING });
  expect(relicGame.apply(table.state, 'table', { type: 'choose', id: 'roll' }).refusal.key).toBe(
    'relic.refuse.over',
  );
});

test('R1.2 2 to 4 seats, up to 6 with Nemesis, and nemeses only from 3', () => {
  const allowed = (changes) => [1, 2, 3, 4, 5, 6, 7].filter((seats) => start(seats, 0, changes).ok);
  expect(allowed(without({ nemesis: false }))).toEqual([2, 3, 4]);
  expect(allowed({})).toEqual([2, 3, 4, 5, 6]);
  expect(start(2, 1).refusal.key).toBe('relic.refuse.nemeses');
  expect(start(3, 1, without({ nemesis: false })).ok).toBe(false);
});

test('R1.3 the characters play before the nemeses, in seat order, each through four phases', () => {
  const table = new Table({ sheets: ['prince-casimir', 'the-rust-king', 'jory-tallow'] });
  const order = [];
  for (let turn = 0; turn < 4; turn++) {
    order.push([table.state.round, table.state.turn.who]);
    table.suffer(table.state.turn.who, [MISS_TURN]).set(order.at(-1)[1], { missesTurn: false });
  }
  expect(order).toEqual([
    [1, 0],
    [1, 2],
    [1, 1],
    [2, 0],
  ]);

  const phases = new Table()
    .set(PRINCE, { space: 'sanctuary' })
    .set(KING, { space: 'rime' })
    .lay('rime', 'field-hospital');
  const seen = [phases.begin().pick('roll', 1).state.turn.phase];
  for (const id of ['move:rime', 'explore:rime', 'pass']) seen.push(phases.pick(id).state.turn.phase);
  expect(seen).toEqual(['movement', 'exploration', 'engagement', 'experience']);
});

test('R1.4 a prohibition overrides a permission, and the active player orders simultaneous effects', () => {
  const meet = (corruption) =>
    new Table()
      .give(PRINCE, 'pilgrims-shroud')
      .set(PRINCE, { corruption })
      .lay('rime', 'scrap-hound')
      .land(PRINCE, 'rime');
  expect(meet([]).offers).toContain('evade:strength');
  expect(meet([{ card: 'bloodlust', active: true }]).asking).toBe('battle');

  // Gaining 1 then losing 1 leaves nothing; losing first leaves 1.
  const influenceAfter = (first) => {
    const table = new Table().give(JORY, 'crown-of-nine-moons');
    table.set(JORY, { influence: 0, corruption: [{ card: 'hollow-hunger', active: true }] });
    return table.suffer(PRINCE, [MISS_TURN]).pick(first).at(JORY).influence;
  };
  expect([influenceAfter('option:0'), influenceAfter('option:1')]).toEqual([0, 1]);
});

test('R1.5 an empty deck is rebuilt from its discards, if any, and tokens never run out', () => {
  const table = new Table();
  table.state.decks = { ...table.state.decks, power: { pile: ['feint'], discards: ['red-mist'] } };
  table.suffer(PRINCE, [gain('power', 3), gain('influence', 30), gain('influence', 30)]);
  expect(table.at()).toMatchObject({ hand: ['feint', 'red-mist'], influence: 63 });
  expect(table.state.decks.power).toEqual({ pile: [], discards: [] });
});

test('R1.6 attributes stay between their start and 12, and Life and level stop at 12', () => {
  const table = new Table().suffer(PRINCE, [
    gain('strength', 20),
    gain('cunning', 2),
    lose('cunning', 5),
    gain('life', 20),
  ]);
  expect(table.at()).toMatchObject({ attributes: { strength: 12, willpower: 3, cunning: 3 }, life: 12 });
  expect(table.suffer(PRINCE, [gain('level', 14)]).at().level).toBe(12);
});

test('R1.7 the base decks have their sizes, with 10 characters and 5 scenarios', () => {
  const { state } = start(2, 0, without({ nemesis: false, halls: false }));
  expect(deckSizes(state)).toEqual({
    red: 68,
    blue: 68,
    yellow: 68,
    power: 36,
    corruption: 30,
    mission: 24,
    wargear: 24,
    relic: 18,
  });
  expect(relicPack.sheets.filter(({ role }) => role === 'character')).toHaveLength(10);
  expect(relicPack.scenarios).toHaveLength(5);
});

test('R1.8 each expansion adds its cards', () => {
  const { red, blue, yellow, ...others } = deckSizes(start(2, 0, without({ halls: false })).state);
  const nemesisDecks = relicPack.sheets.filter(({ role }) => role === 'nemesis').map(({ id }) => others[id]);
  expect(red + blue + yellow).toBe(3 * 68 + 9);
  expect(others).toMatchObject({ imperium: 50, wargear: 48, relic: 25 });
  expect(nemesisDecks).toEqual([15, 15, 15, 15]);
  expect(others.orange).toBeUndefined();
  expect(deckSizes(start(2, 0, without({ nemesis: false })).state)).toMatchObject({
    orange: 40,
    champion: 9,
    wargear: 24,
  });
});

test('R1.9 one character and one nemesis have the sample figures', () => {
  const table = new Table({ sheets: ['captain-orsolya', 'jory-tallow', 'the-rust-king'] });
  const [captain, , king] = table.view.players;
  expect(captain).toMatchObject({
    attributes: { strength: 4, willpower: 1, cunning: 4 },
    life: 5,
    powerLimit: 2,
    assetLimit: 6,
  });
  expect(king).toMatchObject({ attributes: { strength: 4, willpower: 0, cunning: 0 }, life: 4 });
  expect(sheetOf(table.state, 'the-rust-king').bounty).toEqual([gain('power')]);
});

test('R2.1 the scenario is drawn at random unless one is named, and the decks are shuffled', () => {
  const states = Array.from({ length: 40 }, (_, seed) => seated(start(2, 0, {}, seed)).state);
  expect(new Set(states.map(({ scenario }) => scenario)).size).toBe(5);
  expect(new Set(states.map(({ players }) => players[0].mission.card)).size).toBeGreaterThan(12);
  expect(start(2, 0, { scenario: 'the-three-locks' }).state.scenario).toBe('the-three-locks');
  expect(start(2, 0, { scenario: 'constructor' }).refusal.key).toBe('relic.refuse.scenario');
});

test('R2.2 1 nemesis at 3 or 4 seats and 2 at 5 or 6; each seat keeps 1 of 2 sheets and the other leaves', () => {
  expect([3, 4, 5, 6].map((seats) => [1, 2, 3].filter((nemeses) => start(seats, nemeses).ok))).toEqual([
    [1],
    [1],
    [2],
    [2],
  ]);
  const { state, dealt } = seated(start(6, 2));
  const roles = dealt.map((pair) => pair.map((id) => sheetOf(state, id).role[0]).join(''));
  expect(roles).toEqual(['cc', 'cc', 'cc', 'cc', 'nn', 'nn']);
  expect(new Set([...dealt.flat(), ...state.unusedSheets]).size).toBe(14);
  expect(state.unusedSheets).toHaveLength(2);
  expect(state.players.map(({ sheet }) => sheet)).toEqual(dealt.map(([kept]) => kept));
  expect(new Set(seated(start(6, 0)).state.players.map(({ sheet }) => sheet)).size).toBe(6);
});

test('R2.3 a character starts with its sheet’s values and items, 3 influence, a full hand and a mission', () => {
  for (const player of [1, 2, 3].flatMap((seed) => seated(start(4, 0, {}, seed)).state.players)) {
    const {
      attributes,
      life,
      start: space,
      affiliation,
      items,
      powerLimit,
    } = sheetOf({ pack: relicPack }, player.sheet);
    expect(player).toMatchObject({
      level: 0,
      attributes,
      life,
      space,
      influence: 3,
      affiliations: [affiliation],
    });
    expect(player.assets.map(({ card }) => card)).toEqual(items);
    expect(player.mission).not.toBeNull();
    expect(player.hand.length - powerLimit).toBeOneOf([0, 1]);
  }
  const { state } = seated(start(2, 0, { ...without({ halls: false }), scenario: 'the-hollow-star' }));
  expect(state.players[0].hand).toHaveLength(sheetOf(state, state.players[0].sheet).powerLimit);
  expect(state.players[0].affiliations).toEqual([]);
});

test('R2.4 a nemesis starts with its sheet’s values, a colour of its own, and nothing else', () => {
  const { state } = seated(start(6, 2));
  const nemeses = relicGame.view(state, 'table').players.slice(4);
  for (const nemesis of nemeses) {
    const { attributes, life, start: space } = sheetOf(state, nemesis.sheet);
    expect(nemesis).toMatchObject({
      attributes,
      life,
      space,
      level: 0,
      infamy: 0,
      influence: 0,
      handSize: 0,
      mission: null,
    });
  }
  expect(nemeses[0].colour).not.toBe(nemeses[1].colour);
});

test('R2.5 with nemeses, 1 token on each text space of Mars and Terra, and 2 on Luna and Titan', () => {
  const textSpaces = relicPack.spaces.filter(({ tier, effects }) => tier === 'sol' && effects.length > 0);
  expect(start(3, 1).state.tokens).toEqual({
    luna: 2,
    titan: 2,
    ...Object.fromEntries(textSpaces.map(({ id }) => [id, 1])),
  });
  expect(start(3, 0).state.tokens).toEqual({});
});
