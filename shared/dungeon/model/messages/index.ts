import type { Message, Params } from '../../../core/message.ts';
import { abilityMessages } from './abilities.ts';
import { adviceMessages } from './advice.ts';
import { combatMessages } from './combat.ts';
import { exploringMessages } from './exploring.ts';
import { hazardMessages } from './hazards.ts';
import { heroMessages } from './heroes.ts';
import { offerMessages } from './offers.ts';
import { powerMessages } from './powers.ts';
import { questMessages } from './quest.ts';
import { questionMessages } from './questions.ts';
import { refereeMessages } from './referee.ts';
import { refusalMessages } from './refusals.ts';
import { shortcutMessages } from './shortcuts.ts';
import { turnMessages } from './turns.ts';

/** Saved logs hold these keys, so none is ever renamed or given other parameters. */
export const dungeonMessages = {
  ...turnMessages,
  ...combatMessages,
  ...exploringMessages,
  ...abilityMessages,
  ...heroMessages,
  ...powerMessages,
  ...hazardMessages,
  ...refereeMessages,
  ...questMessages,
  ...questionMessages,
  ...adviceMessages,
  ...offerMessages,
  ...refusalMessages,
  ...shortcutMessages,
};

export type MessageKey = keyof typeof dungeonMessages;

const RULES_CITED = new Map(Object.entries(dungeonMessages).map(([key, { rule }]) => [key, rule]));

export function message(key: MessageKey, params?: Params): Message {
  const rule = RULES_CITED.get(key);
  if (params) return rule ? { key, params, rule } : { key, params };
  return rule ? { key, rule } : { key };
}
