import { expect, test } from 'vitest';
import { cellsBeside } from '../../grid/edge.ts';
import { dungeonGame } from '../game.ts';
import { brokenInvariants, expectWorded } from '../testing/invariants.ts';
import { menagerie } from '../testing/menagerie.ts';
import { pick, randomCommand } from '../testing/random-play.ts';
import { randomSource, seededGame, shippedScenarios } from '../testing/shipped.ts';
import { isEnemyNear } from './march/enemies.ts';
import { forecastMarch } from './march/forecast.ts';
import { newMarch } from './march/order.ts';

const GAMES = Number(process.env.OUBLIETTE_SOAK_GAMES ?? 1);
const STEPS = 60;
const seeds = (count) => [...Array(count).keys()];

function played(state, seat, command) {
  const outcome = dungeonGame.apply(state, seat, command);
  if (!outcome.ok) throw new Error(`${JSON.stringify(command)} was refused: ${outcome.refusal.key}`);
  expect(brokenInvariants(outcome.state)).toEqual([]);
  expectWorded(outcome.events);
  return outcome.state;
}

test.each(seeds(GAMES * 2))('any monsters can be played from their suggestions, seed %i', (seed) => {
  const random = randomSource(seed);
  let state = menagerie(seed);
  let runs = 0;
  for (let step = 0; step < STEPS && !state.result; step++) {
    const seat = dungeonGame.glance(state, 'table').waitingFor;
    const view = dungeonGame.glance(state, seat);
    const isRun = seat === 'overlord' && !view.question;
    state = played(state, seat, isRun ? { type: 'playMonsters' } : randomCommand(view, random));
    runs += Number(isRun);
    if (!state.question) expect(state.monsterRun).toBeUndefined();
  }
  expect(runs).toBeGreaterThan(0);
});

test.each(seeds(GAMES * 2))(
  'on a shipped map, a march that arrives takes no longer than it foretold, seed %i',
  (seed) => {
    const random = randomSource(seed);
    const scenario = shippedScenarios[seed % shippedScenarios.length];
    let state = seededGame({ ...scenario, monsters: [], wanderers: [] }, seed);
    let arrivals = 0;
    // Random orders may all be stopped short at first, so it goes on until one has arrived.
    for (let step = 0; step < (arrivals > 0 ? STEPS / 3 : STEPS * 5) && !state.result; step++) {
      const seat = dungeonGame.glance(state, 'table').waitingFor;
      const view = dungeonGame.view(state, seat);
      const { tiles, fog, doors } = view.map;
      const behindDoors = doors.flatMap(({ id }) => cellsBeside(id));
      const to = pick(pick([tiles.flatMap(({ cells }) => cells), [...fog, ...behindDoors]], random), random);
      const searching = random() < 0.3;
      const march =
        seat === 'heroes' && !view.question && to && !isEnemyNear(view) && newMarch(view, to, searching);
      state = played(
        state,
        seat,
        march ? { type: 'march', to, ...(searching && { searching }) } : randomCommand(view, random),
      );
      if (!march || state.march?.stopped !== 'arrived') continue;
      const { rounds } = forecastMarch(view, march);
      // The dark may be seen sooner than the known map could tell.
      if (march.errand === 'unknown') expect(state.round - view.round).toBeLessThanOrEqual(rounds);
      else expect(state.round - view.round).toBe(rounds);
      arrivals++;
    }
    expect(arrivals).toBeGreaterThan(0);
  },
);
