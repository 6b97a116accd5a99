import { describe, expect, test } from 'vitest';
import { randomBelow, seededRandom } from '../core/random.ts';
import { botSetup } from './bots/setup.ts';
import { relicPack } from './content/core-pack.ts';
import { relicGame } from './game.ts';
import { guidedSetup } from './guide/head-start.ts';
import { RULED_COUNTS } from './referee/rulings.ts';
import { askedSeat, playedSteps, withPeople } from './testing/play.ts';
import { relicViewSchema } from './view/schema.ts';

function play(state, ...commands) {
  return commands.reduce((before, command) => {
    const sent = typeof command === 'string' ? { type: 'choose', id: command } : command;
    const outcome = relicGame.apply(before, 'table', relicGame.commandSchema.parse(sent));
    if (!outcome.ok) throw new Error(outcome.refusal.key);
    return outcome.state;
  }, state);
}

/** Wren, with Strength 6, about to move from Driftmoor. */
const firstMove = () => relicGame.start(guidedSetup(relicPack), 1).state;
const option = (options) => ({ type: 'setOptions', options });
const ruling = (type, details) => ({ type: `referee.${type}`, ...details });
const asking = ({ question }) => question.prompt.key.replace('relic.ask.', '');

describe('physical dice', () => {
  test('a move, a foe’s die and an exploding 6 take the faces entered, and the program rolls nothing', () => {
    const laid = ruling('lay', { space: 'thornwood', card: 'furnace-brute' });
    const bare = ruling('take', { who: 0, card: 'hidden:power' });
    const first = play(firstMove(), option({ physicalDice: true }), laid, bare, bare);
    const moved = play(first, 'roll', 'face:3');
    expect(moved.turn.roll).toBe(3);
    const fighting = play(moved, 'move:thornwood', 'fight:strength', 'roll');
    expect(fighting.question.prompt.params.purpose).toBe('foe');
    const fought = play(fighting, 'face:5', 'face:6', 'face:2');
    expect(fought.contest).toMatchObject({ outcome: 'win', sides: [{ dice: [6, 2] }, { dice: [5] }] });
    expect(fought.random).toEqual(first.random);
  });

  test('a whole game asks people for every die, and never a bot', () => {
    const setup = botSetup(3, 1);
    const seats = setup.seats.map((seat, who) => ({ ...seat, bot: who === 1 }));
    const steps = [...playedSteps({ ...setup, seats, options: { ...setup.options, physicalDice: true } }, 3)];
    const askedOf = steps
      .filter(({ before }) => asking(before) === 'face')
      .map(({ before }) => before.question.who);
    expect(new Set(askedOf)).toEqual(new Set([0, 2]));
    const isPeoples = ({ before, state }) =>
      before.turn?.who !== 1 && state.turn?.who !== 1 && before.question.who !== 1;
    const byProgram = steps.filter(({ exposed }) => exposed === 'roll').filter(isPeoples);
    expect(byProgram.map(({ command }) => command)).toEqual([]);
    expect(steps.at(-1).state.result).not.toBeNull();
  });
});

describe('steps with no choice', () => {
  const single = (state) => state.question.choices.length === 1;

  test('pass by themselves for someone alone among bots, and only with the option', () => {
    const setup = botSetup(3, 1);
    const seats = setup.seats.map((seat, who) => ({ ...seat, bot: who > 0 }));
    const clicked = (autoPass) =>
      [...playedSteps({ ...setup, seats, options: { ...setup.options, autoPass } }, 2)]
        .filter(({ seat }) => seat === 'player:0')
        .filter(({ before }) => single(before) && !before.question.choices[0].secret);
    expect(clicked(false).length).toBeGreaterThan(10);
    expect(clicked(true)).toEqual([]);
  });

  test('wait where passing would tell other people that a hand is of no use', () => {
    const setup = withPeople(botSetup(3, 0));
    const steps = [...playedSteps({ ...setup, options: { ...setup.options, autoPass: true } }, 2)];
    const battles = steps.filter(({ before }) => asking(before) === 'battle' && single(before));
    const kinds = battles.map(
      ({ before, seat }) => `${before.players[before.question.who].hand.length > 0} ${seat.split(':')[0]}`,
    );
    expect(new Set(kinds)).toEqual(new Set(['true player', 'false auto']));
  });
});

describe('the referee', () => {
  test('sets a number, moves a piece and gives a card, and the open question follows', () => {
    const state = play(
      firstMove(),
      ruling('set', { who: 0, what: 'life', value: 3 }),
      ruling('give', { who: 0, card: 'second-wind' }),
      ruling('move', { who: 0, space: 'horizon' }),
    );
    expect(state.players[0]).toMatchObject({ life: 3, space: 'horizon' });
    expect(relicGame.view(state, 'table').offers.map(({ id }) => id)).toEqual(
      expect.arrayContaining(['move:hollow-star', 'play:second-wind']),
    );
  });

  test('is refused with a reason, and only the host’s screen has the tools', () => {
    const refusal = (state, command, seat = 'table') => relicGame.apply(state, seat, command).refusal?.key;
    const state = firstMove();
    const held = state.players[1].hand[0];
    expect(refusal(state, ruling('set', { who: 0, what: 'life', value: 13 }))).toBe('relic.refuse.ruling');
    expect(refusal(state, ruling('take', { who: 1, card: held }))).toBe('relic.refuse.ruling');
    expect(refusal(state, ruling('move', { who: 0, space: 'luna' }))).toBe('relic.refuse.ruling');
    expect(refusal(play(state, 'roll'), ruling('move', { who: 0, space: 'rime' }))).toBe(
      'relic.refuse.notCalm',
    );
    for (const seat of ['screen', 'player:0']) {
      expect(refusal(state, ruling('endTurn'), seat)).toBe('relic.refuse.notYours');
      expect(relicGame.view(state, seat).referee).toBeUndefined();
    }
  });

  test('rulings at random never leave a game that cannot be shown or played on', () => {
    const dice = { random: seededRandom(5) };
    const any = (list) => list[randomBelow(dice, list.length)];
    const types = ['set', 'move', 'give', 'take', 'affiliate', 'lay', 'lift', 'cancelPending', 'endTurn'];
    const accepted = new Set();
    let state = relicGame.start(withPeople(botSetup(4, 1)), 1).state;
    for (let step = 0; step < 1500; step++) {
      if (state.result) state = relicGame.start(withPeople(botSetup(4, 1)), step).state;
      const { id: who, assets } = any(state.players);
      const [space, lying] = any([...Object.entries(state.lying), [any(relicPack.spaces).id, []]]);
      const card = any([any(relicPack.cards).id, lying[0] ?? '', assets[0]?.card ?? 'hidden:power']);
      const type = any(types);
      const details = {
        set: { who, what: any(RULED_COUNTS), value: randomBelow(dice, 13) },
        move: { who, space },
        give: { who, card },
        take: { who, card },
        affiliate: { who, affiliation: any(relicPack.affiliations).id, held: any([true, false]) },
        lay: { space, card },
        lift: { space, card },
      }[type];
      const ruled = relicGame.apply(state, 'referee', ruling(type, details));
      if (ruled.ok) accepted.add(type);
      state = ruled.state ?? state;
      if (step % 50 === 0) relicViewSchema.parse(relicGame.view(state, 'referee'));
      if (state.result) continue;
      const seat = askedSeat(state);
      state = relicGame.apply(state, seat, {
        type: 'choose',
        id: any(relicGame.view(state, seat).offers).id,
      }).state;
    }
    expect(accepted).toEqual(new Set(types));
  });
});

test('whoever follows the guide wins the guided game, and meets its main lessons', () => {
  const rounds = Array.from({ length: 20 }, (_, seed) => {
    let { state } = relicGame.start(guidedSetup(relicPack), seed);
    const lessons = new Set();
    while (!state.result && state.round < 60) {
      const seat = relicGame.botSeat(state) ?? 'table';
      const view = seat === 'table' ? relicGame.view(state, seat) : relicGame.glance(state, seat);
      lessons.add(view.lesson?.text.key.replace('relic.guide.', ''));
      const command =
        seat === 'table' ? { type: 'choose', id: view.lesson.advice } : relicGame.botCommand(view, seed);
      ({ state } = relicGame.apply(state, seat, command));
    }
    expect(state.result?.winner).toBe(0);
    const main = ['move.hunt', 'battle', 'trophies', 'relic', 'cross', 'move.guardian', 'path', 'test'];
    expect(main.filter((lesson) => !lessons.has(lesson))).toEqual([]);
    return state.round;
  });
  expect(rounds.sort((a, b) => a - b)[10]).toBeLessThanOrEqual(14);
});
