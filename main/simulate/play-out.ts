import type { Game } from '../../shared/core/game.ts';
import type { Message } from '../../shared/core/message.ts';

/** A game still going on once this round has ended counts as unfinished. */
export const ROUND_LIMIT = 150;
/** No round takes this many commands, unless the bots are going round in circles. */
const STEPS_PER_ROUND = 5000;

export interface PlayedOut<State> {
  state: State;
  /** How many commands were given. */
  steps: number;
  /** What kept the game from going on, which is always a bug. */
  fault: string | null;
}

/** Spreads a run's seed over its games, or a game's over its steps, so that nearby seeds share nothing. */
export function seedFor(seed: number, index: number): number {
  const mixed = Math.imul(seed ^ (seed >>> 16), 0x45d9f3b) + Math.imul(index + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 1;
}

/** Lets the bots play any game from their views, until none has anything to do or the rounds run out. */
export function playOut<Setup, State extends { round: number }, Command, View, Event extends Message>(
  game: Game<Setup, State, Command, View, Event>,
  setup: Setup,
  seed: number,
  onStep: (before: State, after: State) => void = () => {},
  roundLimit = ROUND_LIMIT,
): PlayedOut<State> {
  const opening = game.start(setup, seed);
  if (!opening.ok) throw new Error(`The game cannot start: ${opening.refusal.key}`);
  let { state } = opening;
  let stepsThisRound = 0;
  let steps = 0;
  try {
    for (; state.round <= roundLimit; steps++) {
      const seat = game.botSeat(state);
      if (seat === null) break;
      const command = game.botCommand((game.glance ?? game.view)(state, seat), seedFor(seed, steps));
      const outcome = game.apply(state, seat, command);
      if (!outcome.ok) throw new Error(`${JSON.stringify(command)} was refused: ${outcome.refusal.key}`);
      stepsThisRound = outcome.state.round === state.round ? stepsThisRound + 1 : 0;
      if (stepsThisRound > STEPS_PER_ROUND + (game.extraSteps?.(state) ?? 0))
        throw new Error(`The round never ends: ${JSON.stringify(command)}`);
      onStep(state, outcome.state);
      state = outcome.state;
    }
    return { state, steps, fault: null };
  } catch (error) {
    return { state, steps, fault: `round ${state.round}: ${error instanceof Error ? error.message : error}` };
  }
}
