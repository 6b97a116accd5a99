import type { Game, Outcome, Refused } from '../core/game.ts';
import { seededRandom } from '../core/random.ts';
import { botCommand } from './bots/index.ts';
import { byId } from './content/lookup.ts';
import { lessonFor } from './guide/lessons.ts';
import { type MessageKey, message } from './messages/index.ts';
import { passesByItself } from './pace.ts';
import { applyRuling } from './referee/apply.ts';
import type { Ruling } from './referee/rulings.ts';
import { run } from './run.ts';
import {
  CURTAIN_SEATS,
  findSeat,
  guestSeat,
  peopleIn,
  placesIn,
  roleOf,
  type Seat,
  seatNamed,
} from './seats.ts';
import { type RelicSetup, refuseSetup, type TableOptions } from './setup.ts';
import { setUp } from './start.ts';
import { type Player, type RelicState, STATE_VERSION } from './state.ts';
import { Step } from './step.ts';
import { type Command, commandSchema, type RelicEvent, type RelicView } from './view/schema.ts';
import { choicesFor, glanceOf, viewOf } from './view/view.ts';

function finish(step: Step, side: string): Outcome<RelicState, RelicEvent> {
  run(step);
  return { ok: true, state: step.state, events: step.events, side, exposed: step.exposed };
}

const refused = (key: MessageKey): Refused => ({ ok: false, refusal: message(key) });

function copyOf(player: Player): Player {
  const { attributes, hand, assets, trophies, corruption, mission, completed, affiliations, champions } =
    player;
  return {
    ...player,
    attributes: { ...attributes },
    hand: [...hand],
    assets: assets.map((asset) => ({ ...asset })),
    trophies: [...trophies],
    corruption: [...corruption],
    mission: mission && { ...mission },
    completed: [...completed],
    affiliations: [...affiliations],
    champions: [...champions],
  };
}

/** Copies what the rules change in place. The rest they replace whole. */
function workingCopy(state: RelicState): RelicState {
  const { players, turn, contest, pending } = state;
  return {
    ...state,
    players: players.map(copyOf),
    turn: turn && { ...turn, dealtWith: [...turn.dealtWith] },
    contest: contest && { ...contest, sides: [...contest.sides] },
    pending: [...pending],
  };
}

function answer(state: RelicState, seat: Seat, id: string): Outcome<RelicState, RelicEvent> {
  const { question } = state;
  if (!question || !seat.plays.includes(question.who)) return refused('relic.refuse.notYours');
  const chosen = choicesFor(state, seat).find(({ offer }) => offer.id === id);
  if (!chosen) return refused('relic.refuse.notOffered');
  const step = new Step(workingCopy(state));
  step.state.question = null;
  step.source = question.source ?? undefined;
  step.queueTasks(chosen.tasks);
  return finish(step, String(question.who));
}

function setBot(state: RelicState, seat: Seat, who: number, bot: boolean): Outcome<RelicState, RelicEvent> {
  if (!seat.hosts) return refused('relic.refuse.notYours');
  if (state.players[who]?.bot !== !bot) return refused('relic.refuse.notOffered');
  const step = new Step(workingCopy(state));
  step.player(who).bot = bot;
  step.tell(step.player(who), bot ? 'relic.log.botTakesOver' : 'relic.log.personTakesOver');
  // Whoever takes a bot's place sees its hand.
  if (!bot) step.reveal();
  return finish(step, 'table');
}

function setOptions(state: RelicState, seat: Seat, changes: TableOptions): Outcome<RelicState, RelicEvent> {
  if (!seat.hosts) return refused('relic.refuse.notYours');
  const step = new Step({ ...workingCopy(state), options: { ...state.options, ...changes } });
  const { autoPass, physicalDice, strength } = changes;
  if (autoPass !== undefined) step.events.push(message('relic.log.autoPass', { on: String(autoPass) }));
  if (physicalDice !== undefined)
    step.events.push(message('relic.log.physicalDice', { on: String(physicalDice) }));
  if (strength) step.events.push(message('relic.log.strength', { strength }));
  return step.events.length > 0 ? finish(step, 'table') : refused('relic.refuse.notOffered');
}

function rule(state: RelicState, seat: Seat, ruling: Ruling): Outcome<RelicState, RelicEvent> {
  if (!seat.hosts) return refused('relic.refuse.notYours');
  const step = new Step(workingCopy(state));
  const refusal = applyRuling(step, ruling);
  return refusal ? refused(refusal) : finish(step, 'table');
}

function botSeat(state: RelicState): string | null {
  const { question, players } = state;
  if (!question) return null;
  if (players[question.who]?.bot) return `bot:${question.who}`;
  return passesByItself(state) ? `auto:${question.who}` : null;
}

export const relicGame: Game<RelicSetup, RelicState, Command, RelicView, RelicEvent> = {
  id: 'relic',
  stateVersion: STATE_VERSION,
  commandSchema,
  sharedSeat: 'table',
  audienceSeat: 'screen',
  audienceCurtains: CURTAIN_SEATS,
  hasSeat: (state, name) => !/^(bot|auto):/.test(name) && findSeat(state, name) !== undefined,
  roles: (state) => state.players.map((player) => roleOf(state, player)),
  guestSeat,
  showsPointer: (state, seat) => seatNamed(state, seat).plays.includes(state.question?.who ?? -1),
  commandForSeats(state, seats) {
    const guests = seats.filter((name) => name.startsWith('player:')).flatMap(placesIn);
    const who = guests.find((id) => state.players[id]?.bot);
    return who === undefined ? null : { type: 'setBot', who, bot: false };
  },
  botSeat,
  botCommand,
  picture: () => null,

  start(setup, seed) {
    const refusal = refuseSetup(setup);
    return refusal ? { ok: false, refusal } : finish(setUp(setup, seed), 'table');
  },

  apply(state, seatName, command) {
    if (state.result) return refused('relic.refuse.over');
    const seat = seatNamed(state, seatName);
    if (command.type === 'choose') return answer(state, seat, command.id);
    if (command.type === 'setBot') return setBot(state, seat, command.who, command.bot);
    if (command.type === 'setOptions') return setOptions(state, seat, command.options);
    return rule(state, seat, command);
  },

  reseed: (state, seed) => ({ ...state, random: seededRandom(seed) }),
  view(state, seat) {
    const view = viewOf(state, seatNamed(state, seat));
    const lesson = state.guided && lessonFor(view);
    return lesson ? { ...view, lesson } : view;
  },
  glance: (state, seat) => glanceOf(state, seatNamed(state, seat)),
  eventsFor: (events) => [...events],

  opponentOf(state, side) {
    const people = peopleIn(state).map(String);
    return people.length > 1 ? (people.find((id) => id !== side) ?? null) : null;
  },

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
