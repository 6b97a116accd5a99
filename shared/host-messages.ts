import { catalogue } from './locales/catalogue.ts';
import * as en from './locales/en/host/messages.ts';
import * as fr from './locales/fr/host/messages.ts';

const phrases = catalogue({ en, fr });

/** What the table host says, whatever the game. */
export const hostMessages = phrases.hostMessages;

export type HostMessageKey = keyof typeof hostMessages;
