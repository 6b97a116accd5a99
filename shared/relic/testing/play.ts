import { randomBelow, seededRandom } from '../../core/random.ts';
import { relicGame } from '../game.ts';
import type { RelicSetup } from '../setup.ts';
import type { RelicState } from '../state.ts';

const MOST_STEPS = 20_000;

export const askedSeat = (state: RelicState): string =>
  relicGame.botSeat(state) ?? `player:${state.question.who}`;

/** Each step of a game played by the bots' judgement. One answer in `whimsy` is picked at random instead. */
export function* playedSteps(setup: RelicSetup, seed: number, whimsy = Infinity) {
  const dice = { random: seededRandom(seed) };
  let { state } = relicGame.start(setup, seed);
  for (let count = 1; !state.result && count <= MOST_STEPS; count++) {
    const seat = askedSeat(state);
    const view = relicGame.glance(state, seat);
    const command =
      count % whimsy === 0
        ? { type: 'choose', id: view.offers[randomBelow(dice, view.offers.length)].id }
        : relicGame.botCommand(view, randomBelow(dice, 2 ** 30));
    const outcome = relicGame.apply(state, seat, command);
    if (!outcome.ok) throw new Error(`An offer was refused: ${JSON.stringify(command)}`);
    yield { before: state, seat, command, ...outcome };
    state = outcome.state;
  }
}

export const withPeople = (setup: RelicSetup): RelicSetup => ({
  ...setup,
  seats: setup.seats.map(({ role }) => ({ role, bot: false })),
});
