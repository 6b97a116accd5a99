import type { Game, Outcome } from '../core/game.ts';
import { seededRandom } from '../core/random.ts';
import { botCommand } from './bots/index.ts';
import { editMap } from './live/edit-map.ts';
import { heroCard } from './model/cards.ts';
import { type Command, commandSchema } from './model/commands.ts';
import type { DungeonEvent } from './model/events.ts';
import { message } from './model/messages/index.ts';
import type { DungeonSetup } from './model/setup.ts';
import { type DungeonState, STATE_VERSION } from './model/state.ts';
import { opponentOf, type Side } from './model/vocabulary.ts';
import { botSeat, commandForSeats, hasOnlyBots, overlordStrength } from './rules/control.ts';
import type { Handler } from './rules/handlers/handler.ts';
import { handlerOf, refuseCommand } from './rules/handlers/index.ts';
import { refuseParty } from './rules/party.ts';
import { react } from './rules/powers/react.ts';
import { run } from './rules/run.ts';
import {
  findSeat,
  guestSeat,
  isScreenOpen,
  partyRoles,
  rolesIn,
  seatNamed,
  showsPointer,
} from './rules/seats.ts';
import { setUp } from './rules/start.ts';
import { Step, workingCopy } from './rules/step.ts';
import { applyWithShortcuts, shortcutViews } from './shortcuts/index.ts';
import { pictureCut } from './view/pictures.ts';
import type { DungeonView } from './view/schema.ts';
import { traceView } from './view/trace.ts';
import { viewOf } from './view/view.ts';

/** To be picked, to walk, to attack with all its questions, to walk again and to end its turn. */
const STEPS_PER_MONSTER = 20;

function finish(step: Step, side: Side): Outcome<DungeonState, DungeonEvent> {
  run(step);
  return { ok: true, state: step.state, events: step.events, side, exposed: step.exposed };
}

function applyOrdinary(
  state: DungeonState,
  seatName: string,
  command: Command,
): Outcome<DungeonState, DungeonEvent> {
  const seat = seatNamed(seatName);
  const handler =
    command.type === 'referee.editMap' ? (editMap as Handler<Command['type']>) : handlerOf(command);
  const refusal = refuseCommand(state, seat, command, handler);
  if (refusal) return { ok: false, refusal };
  const step = new Step(workingCopy(state), react);
  handler.perform(step, command, seat);
  return finish(step, handler.side(state, command));
}

export const dungeonGame: Game<DungeonSetup, DungeonState, Command, DungeonView, DungeonEvent> = {
  id: 'dungeon',
  stateVersion: STATE_VERSION,
  commandSchema,
  sharedSeat: 'table',
  audienceSeat: 'party',
  audienceCurtains: ['heroes'],
  commandForSeats,
  hasSeat(state, name) {
    const seat = findSeat(name);
    return seat !== undefined && (!seat.seesSecrets || isScreenOpen(state));
  },
  roles: rolesIn,
  guestSeat,
  partyRoles,
  showsPointer,
  botSeat,
  extraSteps: ({ monsters }) => STEPS_PER_MONSTER * monsters.length,
  botCommand,
  thinksLong: (state) => botSeat(state) === 'overlord' && overlordStrength(state) === 'hard',
  picture: (state, seat, id) => pictureCut(state, seatNamed(seat), id),

  start(setup, seed) {
    const refusal = refuseParty(setup.pack, setup.party);
    return refusal ? { ok: false, refusal } : finish(setUp(setup, seed), 'overlord');
  },

  apply: (state, seat, command) => applyWithShortcuts(state, seat, command, applyOrdinary),

  reseed: (state, seed) => ({ ...state, random: seededRandom(seed) }),

  view: (state, seat) => ({
    ...viewOf(state, seatNamed(seat)),
    ...shortcutViews(state, seatNamed(seat)),
    ...traceView(state, seatNamed(seat)),
  }),
  glance: (state, seat) => viewOf(state, seatNamed(seat)),

  eventsFor(events, seat) {
    const side: Side = seatNamed(seat).seesSecrets ? 'overlord' : 'heroes';
    return events.filter(({ onlyFor }) => onlyFor === undefined || onlyFor === side);
  },

  opponentOf(state, side) {
    const opponent = opponentOf(side === 'heroes' ? 'heroes' : 'overlord');
    return hasOnlyBots(state, opponent) ? null : opponent;
  },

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
