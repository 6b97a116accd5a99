import { klona } from 'klona/json';
import type { Game, Outcome } from '../core/game.ts';
import { seededRandom } from '../core/random.ts';
import { type Command, commandSchema } from './commands.ts';
import { heroCard } from './content.ts';
import type { DungeonEvent } from './events.ts';
import { handlerOf, refuseCommand } from './handlers/index.ts';
import { message } from './messages/index.ts';
import { refuseParty } from './party.ts';
import { run } from './run.ts';
import type { DungeonSetup } from './setup.ts';
import { setUp } from './start.ts';
import { type DungeonState, STATE_VERSION } from './state.ts';
import { Step } from './step.ts';
import type { DungeonView } from './view/schema.ts';
import { viewOf } from './view/view.ts';
import { opponentOf, SEATS, type Seat, type Side } from './vocabulary.ts';

function seatNamed(name: string): Seat {
  const seat = SEATS.find((candidate) => candidate === name);
  if (!seat) throw new Error(`The dungeon game has no seat "${name}"`);
  return seat;
}

function finish(step: Step, side: Side): Outcome<DungeonState, DungeonEvent> {
  run(step);
  return { ok: true, state: step.state, events: step.events, side, exposed: step.exposed };
}

export const dungeonGame: Game<DungeonSetup, DungeonState, Command, DungeonView, DungeonEvent> = {
  id: 'dungeon',
  stateVersion: STATE_VERSION,
  commandSchema,
  seats: SEATS,
  sharedSeat: 'table',

  start(setup, seed) {
    const refusal = refuseParty(setup.pack, setup.party);
    return refusal ? { ok: false, refusal } : finish(setUp(setup, seed), 'overlord');
  },

  apply(state, seatName, command) {
    const seat = seatNamed(seatName);
    const refusal = refuseCommand(state, seat, command);
    if (refusal) return { ok: false, refusal };
    const { setup, ...changing } = state;
    const step = new Step({ setup, ...klona(changing) });
    const handler = handlerOf(command);
    handler.perform(step, command, seat);
    return finish(step, handler.side(state, command));
  },

  reseed: (state, seed) => ({ ...state, random: seededRandom(seed) }),

  view: (state, seat) => viewOf(state, seatNamed(seat)),

  eventsFor(events, seat) {
    const side: Side = seat === 'overlord' ? 'overlord' : 'heroes';
    return events.filter(({ onlyFor }) => onlyFor === undefined || onlyFor === side);
  },

  opponentOf: (_state, side) => opponentOf(side === 'heroes' ? 'heroes' : 'overlord'),

  summary: ({ setup, round, heroes, result }) => ({
    title: setup.scenario.title,
    round,
    players: heroes.map(({ id }) => {
      const { name, icon, colour } = heroCard(setup.pack, id);
      return { name, icon, colour };
    }),
    ending: result && message('result.winner', { winner: result.winner }),
  }),
};
