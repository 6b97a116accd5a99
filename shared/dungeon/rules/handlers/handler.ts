import type { Message } from '../../../core/message.ts';
import type { Command, CommandOf } from '../../model/commands.ts';
import type { DungeonState } from '../../model/state.ts';
import type { Side } from '../../model/vocabulary.ts';
import type { Seat } from '../seats.ts';
import type { Step } from '../step.ts';

export interface Handler<Type extends Command['type']> {
  /** Whose command it is. */
  side(state: DungeonState, command: CommandOf<Type>): Side;
  /** The hero whom it concerns, where that is not the one who must act or answer. */
  figure?(command: CommandOf<Type>): string;
  /** Only a seat that referees may give it. `tool` also needs leave to peek. */
  needs?: 'host' | 'tool';
  /** It may be given while a question is open. */
  anytime?: true;
  refuse?(state: DungeonState, command: CommandOf<Type>, seat: Seat): Message | null;
  perform(step: Step, command: CommandOf<Type>, seat: Seat): void;
}

export type Handlers<Types extends Command['type']> = { [Type in Types]: Handler<Type> };
