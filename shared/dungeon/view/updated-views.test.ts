import { expect, test } from 'vitest';
import { applyPatch, recordStep } from '../../../main/store/patch.ts';
import { FeedReader, FeedWriter } from '../../window-feed.ts';
import { dungeonGame } from '../game.ts';
import { randomRuling } from '../live/testing/rulings.ts';
import { everyTrigger } from '../testing/every-trigger.ts';
import { menagerie } from '../testing/menagerie.ts';
import { randomCommand } from '../testing/random-play.ts';
import { randomSource, seededGame, shippedScenarios } from '../testing/shipped.ts';

const SOAK_GAMES = Number(process.env.OUBLIETTE_SOAK_GAMES ?? 0);
const STEPS = SOAK_GAMES ? 150 : 40;

const asStored = (value) => JSON.parse(JSON.stringify(value));

/** Only the cards are shared, as the odds of their dice take long to work out. All else is kept by the game's setup. */
function copyOf(state) {
  const copy = asStored({ ...state, setup: { ...state.setup, pack: null } });
  return { ...copy, setup: { ...copy.setup, pack: state.setup.pack } };
}

/** A screen at one seat. Its views are compared with those of a copy of the game, of which nothing is remembered. */
class Screen {
  updated = new FeedWriter();
  rebuilt = new FeedWriter();
  page = new FeedReader();

  constructor(readonly seat: string) {}

  expectSameAs(state, copy, place) {
    const view = dungeonGame.view(state, this.seat);
    const text = JSON.stringify(dungeonGame.view(copy, this.seat));
    if (JSON.stringify(view) !== text) expect(asStored(view), place).toEqual(JSON.parse(text));
    // What happens to be remembered could tell of another seat's view, so it must not change a byte.
    const sent = this.updated.pack({ revision: 0, view });
    expect(sent, place).toEqual(this.rebuilt.pack({ revision: 0, view: JSON.parse(text) }));
    this.page.unpack(sent, (table) => {
      this.shown = table.view;
    });
    return text;
  }
}

function play(first, seed) {
  const random = randomSource(seed);
  const screens = ['overlord', seed % 2 === 0 ? 'table' : 'heroes'].map((seat) => new Screen(seat));
  const inverses = [];
  const done = { undos: 0, rulings: 0 };
  let state = asStored(first);
  for (let step = 0; step < STEPS && !state.result; step++) {
    const draw = random();
    if (draw < 0.15 && inverses.length > 0) {
      state = applyPatch(state, inverses.pop());
      done.undos++;
    } else {
      const isRuling = draw > 0.75;
      const seat = isRuling ? 'overlord' : dungeonGame.glance(state, 'heroes').waitingFor;
      const command = isRuling
        ? randomRuling(state, random, 0.3)
        : randomCommand(dungeonGame.glance(state, seat), random);
      const outcome = dungeonGame.apply(state, seat, command);
      if (!outcome.ok) continue;
      const recorded = recordStep(state, outcome.state);
      inverses.push(recorded.patches.inverse);
      state = recorded.state;
      if (isRuling) done.rulings++;
    }
    // The overlord looks first, so that whatever is kept for that seat is there for the heroes to be shown by mistake.
    for (const screen of screens) {
      const text = screen.expectSameAs(state, copyOf(state), `step ${step}, ${screen.seat}`);
      if (step % 10 === 9) expect(screen.shown).toEqual(JSON.parse(text));
    }
  }
  expect(done.undos + done.rulings).toBeGreaterThan(0);
}

const seeds = (count) => [...Array(count).keys()];
const maps = SOAK_GAMES ? [...shippedScenarios, everyTrigger] : [everyTrigger];

test.each(seeds(SOAK_GAMES || 2))(
  'an updated view equals a rebuilt one through a fight with undo and live edits, seed %i',
  (seed) => play(menagerie(seed), seed),
);

test.each(maps)('an updated view equals a rebuilt one while $id is explored and edited', (scenario) => {
  const seed = maps.indexOf(scenario);
  play(seededGame(scenario, seed), seed);
});

test('a step leaves the figures that it does not touch, and the map, the very same values', () => {
  let state = menagerie(2);
  state = dungeonGame.apply(state, 'table', { type: 'referee.cancelPending' }).state ?? state;
  const [hurt] = state.monsters;
  const before = dungeonGame.view(state, 'table');
  const command = { type: 'referee.setStat', figureId: hurt.id, stat: 'life', value: 1 };
  const after = dungeonGame.view(dungeonGame.apply(state, 'table', command).state, 'table');
  expect(after.map).toBe(before.map);
  expect(after.figures.filter((figure) => !before.figures.includes(figure)).map(({ id }) => id)).toEqual([
    hurt.id,
  ]);
});
