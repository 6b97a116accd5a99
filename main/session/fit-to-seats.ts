import { isDeepStrictEqual } from 'node:util';
import type { Applied } from '../../shared/core/game.ts';
import type { Message } from '../../shared/core/message.ts';
import { hostMessage } from '../rpc/refusal.ts';
import type { HostedGame } from './hosted-game.ts';

export type Played = Applied<object, Message>;

/** Enough for each place at the largest table, and for the options. */
const MOST_COMMANDS = 8;
const FITTED = 'log.host.fittedToSeats';

/** Two outcomes as one step, which belongs to that side. */
export function joined(first: Played | null, second: Played, side: string): Played {
  if (!first) return second;
  const events = [...first.events, ...second.events];
  return { ...second, events, side, exposed: first.exposed ?? second.exposed };
}

export const suitsSeat = (game: HostedGame, state: object, seat: string): boolean =>
  !game.commandForSeats?.(state, [seat]);

function fitWithLine(
  game: HostedGame,
  state: object,
  seats: readonly string[],
  line: Message,
): Played | null {
  let fitted: Played | null = null;
  for (let count = 0; count < MOST_COMMANDS && seats.length > 0; count++) {
    const current: object = fitted?.state ?? state;
    const command = game.commandForSeats?.(current, seats);
    const outcome = command ? game.apply(current, game.sharedSeat, command) : null;
    if (!outcome?.ok) break;
    fitted = joined(fitted, outcome, outcome.side);
  }
  // No undo takes a fit back, so whatever it shows needs nobody's consent.
  return fitted && { ...fitted, events: [...fitted.events, line], exposed: null };
}

/**
 * Makes the changes that a game asks for when people play from other screens. Null if it asks for none.
 * Its line in the log names the seats, so that the step which takes it in says whom it was played with.
 */
export const fitToSeats = (game: HostedGame, state: object, seats: readonly string[]): Played | null =>
  fitWithLine(game, state, seats, hostMessage(FITTED, { seats: seats.join(' ') }));

/** The same after a command that has spoilt the fit. This seats nobody. */
export const fitAgain = (game: HostedGame, state: object, seats: readonly string[]): Played | null =>
  fitWithLine(game, state, seats, hostMessage(FITTED, { seats: '' }));

/** What a saved step did for the other screens. */
export interface StepSeating {
  seats: string[];
  /** The state in which its command was given. */
  playedFrom: object;
  /** False for a step that only seated someone, which older saves have. */
  isMove: boolean;
}

export const holdsSeating = (events: readonly Message[]): boolean => events.some(({ key }) => key === FITTED);

/** The fewest seats that account for a change, where the step does not name them. */
function seatsBehind(game: HostedGame, before: object, after: object): string[] {
  const ofGuests = game.roles(after).flatMap(({ id }) => game.guestSeat(after, [id]) ?? []);
  const seats: string[] = [];
  let state = before;
  for (const seat of [game.audienceSeat, ...ofGuests]) {
    const fitted = suitsSeat(game, after, seat) && fitToSeats(game, state, [seat]);
    if (!fitted) continue;
    seats.push(seat);
    state = fitted.state;
  }
  return seats;
}

export function seatingIn(
  game: HostedGame,
  events: readonly Message[],
  before: object,
  after: object,
): StepSeating {
  const line = events.find(({ key }) => key === FITTED);
  if (!line) return { seats: [], playedFrom: before, isMove: true };
  const named = line.params?.seats;
  const isNamed = typeof named === 'string';
  const seats = isNamed ? named.split(' ').filter(Boolean) : seatsBehind(game, before, after);
  const playedFrom = fitToSeats(game, before, seats)?.state ?? before;
  // A step that followed an undo has new dice, even if it did nothing else.
  const isMove = isNamed || !isDeepStrictEqual(game.reseed(playedFrom, 0), game.reseed(after, 0));
  return { seats, playedFrom, isMove };
}
