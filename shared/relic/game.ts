import { klona } from 'klona/json';
import type { Game, Outcome } from '../core/game.ts';
import { seededRandom } from '../core/random.ts';
import { botCommand } from './bots/index.ts';
import { byId } from './content/lookup.ts';
import { message } from './messages/index.ts';
import { playerAt } from './rules/players.ts';
import { run } from './run.ts';
import { findSeat, guestSeat, peopleIn, playerSeat, roleOf, seatNamed } from './seats.ts';
import { type RelicSetup, refuseSetup } from './setup.ts';
import { setUp } from './start.ts';
import { type RelicState, STATE_VERSION } from './state.ts';
import { Step } from './step.ts';
import { type Command, commandSchema, type RelicEvent, type RelicView } from './view/schema.ts';
import { choicesFor, viewOf } from './view/view.ts';

function finish(step: Step, side: string): Outcome<RelicState, RelicEvent> {
  run(step);
  return { ok: true, state: step.state, events: step.events, side, exposed: step.exposed };
}

/** Copies what the rules change in place. The rest they replace whole. */
function workingCopy(state: RelicState): RelicState {
  const { players, turn, contest, pending } = state;
  return {
    ...state,
    players: klona(players),
    turn: klona(turn),
    contest: contest && { ...contest, sides: [...contest.sides] },
    pending: [...pending],
    question: null,
  };
}

export const relicGame: Game<RelicSetup, RelicState, Command, RelicView, RelicEvent> = {
  id: 'relic',
  stateVersion: STATE_VERSION,
  commandSchema,
  sharedSeat: 'table',
  audienceSeat: 'screen',
  hasSeat: (state, name) => findSeat(state, name)?.sees.every((id) => !playerAt(state, id).bot) ?? false,
  roles: (state) => peopleIn(state).map((id) => roleOf(state, playerAt(state, id))),
  guestSeat,
  botSeat: ({ question, players }) =>
    question && players[question.who]?.bot ? playerSeat([question.who]) : null,
  botCommand,
  picture: () => null,

  start(setup, seed) {
    const refusal = refuseSetup(setup);
    return refusal ? { ok: false, refusal } : finish(setUp(setup, seed), 'table');
  },

  apply(state, seatName, { id }) {
    const { question } = state;
    const seat = seatNamed(state, seatName);
    if (!question) return { ok: false, refusal: message('relic.refuse.over') };
    if (!seat.plays.includes(question.who)) return { ok: false, refusal: message('relic.refuse.notYours') };
    const chosen = choicesFor(state, seat).find(({ offer }) => offer.id === id);
    if (!chosen) return { ok: false, refusal: message('relic.refuse.notOffered') };
    const step = new Step(workingCopy(state));
    step.queueTasks(chosen.tasks);
    return finish(step, String(question.who));
  },

  reseed: (state, seed) => ({ ...state, random: seededRandom(seed) }),
  view: (state, seat) => viewOf(state, seatNamed(state, seat)),
  eventsFor: (events) => [...events],

  opponentOf: (state, side) =>
    peopleIn(state).length > 1
      ? (peopleIn(state)
          .map(String)
          .find((id) => id !== side) ?? null)
      : null,

  summary: (state) => ({
    title: byId(state.pack.scenarios, state.scenario).name,
    round: Math.max(1, state.round),
    players: state.players.map((player) => {
      const { name, icon, colour } = roleOf(state, player);
      return { name, icon, colour };
    }),
    ending: state.result?.reason ?? null,
  }),
};
