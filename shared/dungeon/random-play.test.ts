import { describe, expect, test } from 'vitest';
import { dungeonGame } from './game.ts';
import { commandSchema } from './model/commands.ts';
import { dungeonEventSchema } from './model/events.ts';
import { lookoutFor } from './rules/attack/targeting.ts';
import { activeFigure, cellsOf } from './rules/figures/stats.ts';
import { refuseCommand } from './rules/handlers/index.ts';
import { seatNamed } from './rules/seats.ts';
import { brokenInvariants, expectWorded, messagesIn } from './testing/invariants.ts';
import { menagerie } from './testing/menagerie.ts';
import { commandOf, randomCommand } from './testing/random-play.ts';
import { randomSource, scenariosToPlay, seededGame } from './testing/shipped.ts';
import { dungeonViewSchema } from './view/schema.ts';

const GAMES = Number(process.env.OUBLIETTE_SOAK_GAMES ?? 1);
const STEPS = 300;
const seeds = (count) => [...Array(count).keys()];

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    for (const part of Object.values(Object.freeze(value))) deepFreeze(part);
  }
  return value;
}

/** An offer is refused exactly when its command is. */
function expectHonestOffers(state, view, random) {
  for (const offer of view.offers) {
    const refusal = refuseCommand(state, seatNamed(view.seat), commandSchema.parse(commandOf(offer, random)));
    if (Boolean(refusal) !== Boolean(offer.refusal)) expect({ offer, refusal }).toBeNull();
  }
}

/** The sight that is drawn is the sight that attacks are judged by. */
function expectTracedSight(state, { sight, map }) {
  if (!sight) return;
  const figure = activeFigure(state);
  const lookout = lookoutFor(state, figure);
  const floor = map.tiles.flatMap(({ cells, hidden }) => (hidden ? [] : cells)).sort((a, b) => a - b);
  expect(sight).toEqual(floor.filter((cell) => lookout.sees(cellsOf(state, figure), cell)));
}

function playAtRandom(start, seed) {
  const random = randomSource(seed);
  let state = start;
  for (let step = 0; step < STEPS && !state.result; step++) {
    const side = dungeonGame.glance(state, 'heroes').waitingFor;
    const seat = seed % 2 === 0 && !state.options.secretFeats ? 'table' : side;
    const view = dungeonGame.glance(deepFreeze(state), seat);
    if (step % 20 === 0) {
      expectHonestOffers(state, dungeonViewSchema.parse({ ...view }), random);
      expectTracedSight(state, view);
    }
    const command = randomCommand(view, random);
    const outcome = dungeonGame.apply(state, seat, command);
    if (!outcome.ok) expect({ command, refusal: outcome.refusal }).toBeNull();
    state = outcome.state;
    expect(brokenInvariants(state), outcome.events.map(({ key }) => key).join(' ')).toEqual([]);
    expectWorded([...outcome.events.map((event) => dungeonEventSchema.parse(event)), ...messagesIn(view)]);
  }
  expect(state.result ?? state.round > 1).toBeTruthy();
}

describe.each(scenariosToPlay)('random legal play on $id', (scenario) => {
  test.each(seeds(GAMES))('seed %i never throws, sticks or breaks an invariant', (seed) => {
    playAtRandom(seededGame(scenario, seed), seed);
  });
});

test.each(seeds(GAMES * 6))('random legal play among any monsters, gear and hazards, seed %i', (seed) => {
  playAtRandom(menagerie(seed), seed);
});
