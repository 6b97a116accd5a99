import type { Message, Params } from '../../core/message.ts';
import { messages as guideMessages } from './guide.messages.ts';
import { messages as logMessages } from './log.messages.ts';
import { messages as questionMessages } from './questions.messages.ts';
import { messages as refereeMessages } from './referee.messages.ts';
import { messages as sequelMessages } from './sequels.messages.ts';

/** Saved logs hold these keys, so none is ever renamed or given other parameters. */
export const relicMessages = {
  ...logMessages,
  ...questionMessages,
  ...sequelMessages,
  ...refereeMessages,
  ...guideMessages,
};

export type MessageKey = keyof typeof relicMessages;

export function message(key: MessageKey, params?: Params): Message {
  const { rule } = relicMessages[key];
  const worded: Message = params ? { key, params } : { key };
  if (rule) worded.rule = rule;
  return worded;
}
