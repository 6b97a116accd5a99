import type { Message, Params } from '../../../core/message.ts';
import { type MessageKey, message } from '../../model/messages/index.ts';
import type { Side } from '../../model/vocabulary.ts';
import type { Step } from '../step.ts';

/** What every referee tool shares: it is the overlord's, and works while a question is open. */
export const TOOL = { side: (): Side => 'overlord', anytime: true, needs: 'tool' } as const;

export function logApart(step: Step, toOverlord: Message, toHeroes: Message): void {
  step.events.push({ ...toOverlord, onlyFor: 'overlord' }, { ...toHeroes, onlyFor: 'heroes' });
}

/** The heroes do not even learn that something was done. */
export function logPrivately(step: Step, key: MessageKey, params: Params): void {
  step.events.push({ ...message(key, params), onlyFor: 'overlord' });
}

/** The heroes learn that the referee did something, but what only if it is in plain view. */
export function logRuling(step: Step, isPublic: boolean, key: MessageKey, params: Params): void {
  if (isPublic) step.log(key, params);
  else logApart(step, message(key, params), message('log.referee.hidden'));
}
