import { catalogue, withRules } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon/shortcuts.ts';
import * as fr from '../../../locales/fr/dungeon/shortcuts.ts';

const phrases = catalogue({ en, fr });

/** The march, and the orders that the overlord gives to several monsters. */
export const shortcutMessages = withRules(phrases.shortcutMessages, {});
