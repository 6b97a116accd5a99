import { catalogue, withRules } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon/quest.ts';
import * as fr from '../../../locales/fr/dungeon/quest.ts';

const phrases = catalogue({ en, fr });

/** Objects, the overlord's buttons, and what triggers do to figures. */
export const questMessages = withRules(phrases.questMessages, {});
