import { describe, expect, test } from 'vitest';
import { commandSchema } from './commands.ts';
import { dungeonEventSchema } from './events.ts';
import { dungeonGame } from './game.ts';
import { refuseCommand } from './handlers/index.ts';
import { seatNamed } from './seats.ts';
import { brokenInvariants, expectWorded, messagesIn } from './testing/invariants.ts';
import { commandOf, randomCommand } from './testing/random-play.ts';
import { randomSource, seededGame, shippedScenarios } from './testing/shipped.ts';
import { dungeonViewSchema } from './view/schema.ts';

const GAMES = Number(process.env.OUBLIETTE_SOAK_GAMES ?? 2);
const STEPS = 400;
const seeds = Array.from({ length: GAMES }, (_, seed) => seed);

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

describe.each(shippedScenarios)('random legal play on $id', (scenario) => {
  test.each(seeds)('seed %i never throws, sticks or breaks an invariant', { timeout: 120_000 }, (seed) => {
    const random = randomSource(seed);
    let state = seededGame(scenario, seed);
    for (let step = 0; step < STEPS && !state.result; step++) {
      const seat =
        seed % 2 === 0 ? 'table' : (state.question?.side ?? dungeonGame.view(state, 'heroes').waitingFor);
      const view = dungeonGame.view(deepFreeze(state), seat);
      if (step % 10 === 0) expectHonestOffers(state, dungeonViewSchema.parse(view), random);
      const command = randomCommand(view, random);
      const outcome = dungeonGame.apply(state, seat, command);
      if (!outcome.ok) expect({ command, refusal: outcome.refusal }).toBeNull();
      state = outcome.state;
      expect(brokenInvariants(state)).toEqual([]);
      expectWorded([...outcome.events.map((event) => dungeonEventSchema.parse(event)), ...messagesIn(view)]);
    }
    expect(state.round).toBeGreaterThan(1);
  });
});
