import type { Message } from '../../core/message.ts';
import type { Command, CommandOf } from '../commands.ts';
import { activeFigure } from '../figures/stats.ts';
import type { DungeonState } from '../state.ts';
import type { Step } from '../step.ts';
import type { Seat, Side } from '../vocabulary.ts';

export interface Handler<Type extends Command['type']> {
  /** Whose command it is. */
  side(state: DungeonState, command: CommandOf<Type>): Side;
  /** It may be given while a question is open. */
  anytime?: true;
  refuse?(state: DungeonState, command: CommandOf<Type>, seat: Seat): Message | null;
  perform(step: Step, command: CommandOf<Type>, seat: Seat): void;
}

export type Handlers<Types extends Command['type']> = { [Type in Types]: Handler<Type> };

export const sideToPlay = (state: DungeonState): Side =>
  state.question?.side ?? activeFigure(state)?.side ?? state.phase;

export const playsFor = (seat: Seat, side: Side): boolean => seat === 'table' || seat === side;

export const seesSecrets = (seat: Seat): boolean => seat === 'overlord';
