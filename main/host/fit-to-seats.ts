import type { Applied } from '../../shared/core/game.ts';
import type { Message } from '../../shared/core/message.ts';
import type { HostedGame } from './hosted-game.ts';
import { hostMessage } from './refusal.ts';

export type Played = Applied<object, Message>;

const MOST_COMMANDS = 4;

/** Two outcomes as one step, which belongs to that side. */
export function joined(first: Played | null, second: Played, side: string): Played {
  if (!first) return second;
  const events = [...first.events, ...second.events];
  return { ...second, events, side, exposed: first.exposed ?? second.exposed };
}

/** Makes the changes that a game asks for when people play from other screens. Null if it asks for none. */
export function fitToSeats(game: HostedGame, state: object, seats: readonly string[]): Played | null {
  let fitted: Played | null = null;
  for (let count = 0; count < MOST_COMMANDS && seats.length > 0; count++) {
    const current: object = fitted?.state ?? state;
    const command = game.commandForSeats?.(current, seats);
    const outcome = command ? game.apply(current, game.sharedSeat, command) : null;
    if (!outcome?.ok) break;
    fitted = joined(fitted, outcome, outcome.side);
  }
  return fitted && { ...fitted, events: [...fitted.events, hostMessage('log.host.fittedToSeats')] };
}
