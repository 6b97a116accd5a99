import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { formatText } from '../core/format.ts';
import { botSetup } from './bots/setup.ts';
import { relicPack } from './content/core-pack.ts';
import { relicGame } from './game.ts';
import { relicMessages } from './messages/index.ts';
import { relicRuleBook } from './reference/rules.ts';
import { askedSeat, playedSteps, withPeople } from './testing/play.ts';
import { relicEventSchema, relicViewSchema } from './view/schema.ts';

const lessPack = ({ pack, ...state }) => JSON.stringify(state);
const noExpansion = { ...botSetup(3, 0), options: { nemesis: false, halls: false, sanctuary: true } };

// People, so that every question is asked, with a random answer now and then to reach what bots avoid.
const games = [botSetup(6, 2), botSetup(3, 1), botSetup(6, 0), noExpansion].map((setup, seed) => [
  ...playedSteps(withPeople(setup), seed + 1, 5),
]);
const steps = games.flat();
const every = (nth) => steps.filter((_, index) => index % nth === 0);

function cardsIn({ decks, lying, offered, players }) {
  const held = players.flatMap(({ hand, trophies, champions, completed, assets, corruption, mission }) => [
    ...[hand, trophies, champions, completed].flat(),
    ...[...assets, ...corruption, mission].map((entry) => entry?.card),
  ]);
  const kit = relicPack.cards.filter(({ deck }) => deck === 'kit').map(({ id }) => id);
  return [
    ...Object.values(decks).flatMap(({ pile, discards }) => [...pile, ...discards]),
    ...Object.values(lying).flat(),
    ...offered,
    ...held,
  ]
    .filter((id) => id && !kit.includes(id))
    .sort();
}

test('whole games end, and never lose or copy a card', () => {
  for (const game of games) {
    const dealt = cardsIn(game[0].before).join();
    expect(game.at(-1).state.result).not.toBeNull();
    for (const { state } of game.filter((_, index) => index % 7 === 0))
      expect(cardsIn(state).join()).toBe(dealt);
  }
});

test('views and events fit their schemas, and read in both languages', () => {
  for (const { before, seat } of every(60)) relicViewSchema.parse(relicGame.view(before, seat));
  const said = steps.flatMap(({ events, before: { question } }) => [
    ...events,
    question.prompt,
    ...question.choices.map(({ offer }) => offer.label),
  ]);
  for (const message of new Map(said.map((each) => [each.key + each.params?.what, each])).values()) {
    relicEventSchema.parse(message);
    for (const language of ['en', 'fr']) {
      expect(formatText(relicMessages[message.key], language, message.params), message.key).not.toMatch(
        /[{}]|undefined| \.|^$/,
      );
    }
  }
});

test('reload: a state read back from JSON plays on identically, and the old state is left alone', () => {
  for (const { before, seat, command, state, events } of every(9)) {
    const saved = lessPack(before);
    const reloaded = { pack: relicPack, ...JSON.parse(saved) };
    const outcome = relicGame.apply(reloaded, seat, command);
    expect(lessPack(outcome.state)).toBe(lessPack(state));
    expect(outcome.events).toEqual(events);
    expect(lessPack(reloaded)).toBe(saved);
  }
});

test('undo: whatever depends on the seed says that it exposed something, and the decks hold no order to learn', () => {
  let exposures = 0;
  for (const { before, seat, command, state, events, exposed } of every(3)) {
    const other = relicGame.apply(relicGame.reseed(before, 99), seat, command);
    const seen = (after, told) => JSON.stringify([relicGame.view(after, seat).players, after.lying, told]);
    if (seen(other.state, other.events) === seen(state, events)) continue;
    expect(exposed).not.toBeNull();
    exposures++;
  }
  expect(exposures).toBeGreaterThan(200);
  const { before, seat, command } = steps.find(({ events }) =>
    events.some(({ key }) => key === 'relic.log.draws'),
  );
  const drawn = [1, 2, 3, 4, 5, 6].map((seed) =>
    JSON.stringify(relicGame.apply(relicGame.reseed(before, seed), seat, command).events),
  );
  expect(new Set(drawn).size).toBeGreaterThan(3);
});

describe('secrecy', () => {
  /** The same game, but for the hands of all except one player, and the face-down Corruption. */
  function withOtherSecrets(state, except) {
    const another = (id) => {
      const { deck, type } = relicPack.cards.find((card) => card.id === id);
      return relicPack.cards.find((card) => card.deck === deck && card.type === type && card.id !== id).id;
    };
    const players = state.players.map((player) => ({
      ...player,
      hand: player.id === except ? player.hand : player.hand.map(another),
      corruption: player.corruption.map((held) =>
        held.active ? held : { ...held, card: another(held.card) },
      ),
    }));
    return { ...state, players };
  }

  test('other hands change no byte of what a seat is sent, nor where the game pauses', () => {
    const isOpen = ({ before, command }) =>
      !before.question.choices.find(({ offer }) => offer.id === command.id).secret;
    for (const { before, seat, command, state, events } of every(9).filter(isOpen)) {
      const watcher = (before.question.who + 1) % before.players.length;
      const other = relicGame.apply(withOtherSecrets(before, watcher), seat, command);
      const isShownAHand =
        state.question?.prompt.key === 'relic.ask.spoils' && state.question.who === watcher;
      expect(other.events).toEqual(events);
      for (const name of ['table', 'screen', 'spectator', ...(isShownAHand ? [] : [`player:${watcher}`])]) {
        const bytes = (after) => JSON.stringify({ ...relicGame.view(after, name), spaces: null });
        expect(bytes(other.state)).toBe(bytes(state));
      }
    }
  });

  test('a hidden card is refused like one that is not there, and only its holder may answer', () => {
    const { before } = steps.find((step) => step.before.question.choices.some(({ secret }) => secret));
    const { who, choices } = before.question;
    const { id } = choices.find(({ secret }) => secret).offer;
    const answer = (seat, choice) => relicGame.apply(before, seat, { type: 'choose', id: choice });
    expect(answer('table', id)).toEqual(answer('table', 'die:no-such-card'));
    expect(answer(`curtain:${who}`, id).ok).toBe(true);
    for (const seat of ['spectator', `player:${who + 1}`])
      expect(answer(seat, choices[0].offer.id).refusal.key).toBe('relic.refuse.notYours');
  });

  test('no screen sees a bot’s hand, and someone alone among bots needs no curtain', () => {
    let { state } = games[1][30];
    for (const who of [1, 2])
      ({ state } = relicGame.apply(state, 'table', { type: 'setBot', who, bot: true }));
    const hands = (seat) => relicGame.view(state, seat).players.map(({ hand }) => hand !== null);
    expect(hands('table')).toEqual([true, false, false]);
    for (const seat of ['screen', 'curtain:1', 'player:1+2'])
      expect(hands(seat)).toEqual([false, false, false]);
    expect(['bot:1', 'player:7', 'overlord'].filter((seat) => relicGame.hasSeat(state, seat))).toEqual([]);
    expect(relicGame.commandForSeats(state, ['screen', 'player:2'])).toEqual({
      type: 'setBot',
      who: 2,
      bot: false,
    });
    expect(relicGame.apply(state, 'player:0', { type: 'setBot', who: 1, bot: false }).ok).toBe(false);
  });

  test('a bot plays the same from a glance as from the view that a screen would get', () => {
    for (const { before } of every(9)) {
      const [view, glance] = [relicGame.view, relicGame.glance].map((look) =>
        look(before, askedSeat(before)),
      );
      expect(relicGame.botCommand(glance, 3)).toEqual(relicGame.botCommand(view, 3));
    }
  });
});

test.each([
  [2, 0],
  [4, 1],
  [6, 2],
])('bots finish their games at %i seats with %i nemeses, and each side can win', (seats, nemeses) => {
  const winners = Array.from(
    { length: 8 },
    (_, seed) => [...playedSteps(botSetup(seats, nemeses), seed)].at(-1).state.result?.side,
  );
  expect(new Set(winners)).toEqual(new Set(nemeses > 0 ? ['characters', 'nemeses'] : ['characters']));
});

test('each rule is in the reference and in the name of a test, and messages cite only those', () => {
  const ids = [9, 5, 7, 8, 8, 9, 4, 3, 5, 12, 1].flatMap((count, section) =>
    Array.from({ length: count }, (_, rule) => `R${section + 1}.${rule + 1}`),
  );
  const folder = new URL('./rules/', import.meta.url);
  const tests = readdirSync(folder)
    .filter((name) => name.endsWith('.test.ts'))
    .map((name) => readFileSync(new URL(name, folder), 'utf8'))
    .join();
  expect(relicRuleBook.sections.flatMap(({ rules }) => rules.map(({ id }) => id))).toEqual(ids);
  expect(ids.filter((id) => !tests.includes(`test('${id} `))).toEqual([]);
  expect(Object.values(relicMessages).filter(({ rule }) => rule && !ids.includes(rule))).toEqual([]);
});
