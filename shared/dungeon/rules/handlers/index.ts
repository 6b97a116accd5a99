import type { Message } from '../../../core/message.ts';
import type { Command, Deed, ShortcutCommand } from '../../model/commands.ts';
import { message } from '../../model/messages/index.ts';
import type { DungeonState } from '../../model/state.ts';
import { isDeed } from '../deeds/index.ts';
import { buttons } from '../quest/buttons.ts';
import { refereeBoard } from '../referee/board.ts';
import { refereeDice } from '../referee/dice.ts';
import { refereeFigures } from '../referee/figures.ts';
import { refereeFlow } from '../referee/flow.ts';
import { refereeMonster } from '../referee/monster.ts';
import { refereeNotes } from '../referee/notes.ts';
import { heroToPlay, mayPeek, playsFigure, type Seat } from '../seats.ts';
import { answers } from './answers.ts';
import type { Handler, Handlers } from './handler.ts';
import { heroes } from './heroes.ts';
import { instruct } from './instruct.ts';
import { knacks } from './knacks.ts';
import { powers } from './powers.ts';
import { standing } from './standing.ts';
import { table } from './table.ts';
import { deedHandler, turns } from './turns.ts';

const HANDLERS: Handlers<Exclude<Exclude<Command, Deed | ShortcutCommand>['type'], 'referee.editMap'>> = {
  ...answers,
  ...turns,
  ...buttons,
  ...heroes,
  ...instruct,
  ...knacks,
  ...powers,
  ...refereeFigures,
  ...refereeBoard,
  ...refereeFlow,
  ...refereeDice,
  ...refereeMonster,
  ...refereeNotes,
  ...standing,
  ...table,
};

/** Of an ordinary command. A shortcut brings its own, and so does an edit of the map. */
export function handlerOf(command: Command): Handler<Command['type']> {
  const handler = isDeed(command) ? deedHandler : HANDLERS[command.type as keyof typeof HANDLERS];
  return handler as Handler<Command['type']>;
}

/** Why this command is not for this seat to give, or null if it is. */
export function refuseSeat(
  state: DungeonState,
  seat: Seat,
  command: Command,
  handler = handlerOf(command),
): Message | null {
  const side = handler.side(state, command);
  if (!seat.sides.includes(side)) return message('refuse.notYourSeat', { side });
  if (handler.needs && !seat.referees) return message('refuse.hostOnly');
  if (handler.needs === 'tool' && !mayPeek(state, seat)) return message('refuse.noPeeking');
  if (side === 'overlord') return null;
  const figureId = handler.figure?.(command) ?? heroToPlay(state)?.id;
  return playsFigure(state, seat, figureId) ? null : message('refuse.notYourHero');
}

/** Why this seat may not give this command now, or null if it may. */
export function refuseCommand(
  state: DungeonState,
  seat: Seat,
  command: Command,
  handler = handlerOf(command),
): Message | null {
  if (state.result) return message('refuse.gameOver');
  const refusal = refuseSeat(state, seat, command, handler);
  if (refusal) return refusal;
  if (state.question && !handler.anytime) return message('refuse.answerFirst');
  return handler.refuse?.(state, command, seat) ?? null;
}
