import type { Message } from '../../core/message.ts';
import type { Command, Deed } from '../commands.ts';
import { isDeed } from '../deeds/index.ts';
import { message } from '../messages/index.ts';
import { refereeBoard } from '../referee/board.ts';
import { refereeFigures } from '../referee/figures.ts';
import { refereeFlow } from '../referee/flow.ts';
import type { DungeonState } from '../state.ts';
import type { Seat } from '../vocabulary.ts';
import { answers } from './answers.ts';
import { type Handler, type Handlers, playsFor } from './handler.ts';
import { heroes } from './heroes.ts';
import { deedHandler, turns } from './turns.ts';

const HANDLERS: Handlers<Exclude<Command['type'], Deed['type']>> = {
  ...answers,
  ...turns,
  ...heroes,
  ...refereeFigures,
  ...refereeBoard,
  ...refereeFlow,
};

export function handlerOf(command: Command): Handler<Command['type']> {
  return (isDeed(command) ? deedHandler : HANDLERS[command.type]) as Handler<Command['type']>;
}

/** Why this seat may not give this command now, or null if it may. */
export function refuseCommand(state: DungeonState, seat: Seat, command: Command): Message | null {
  if (state.result) return message('refuse.gameOver');
  const handler = handlerOf(command);
  const side = handler.side(state, command);
  if (!playsFor(seat, side)) return message('refuse.notYourSeat', { side });
  if (state.question && !handler.anytime) return message('refuse.answerFirst');
  return handler.refuse?.(state, command, seat) ?? null;
}
