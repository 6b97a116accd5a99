import { catalogue, withRules } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon/advice.ts';
import * as fr from '../../../locales/fr/dungeon/advice.ts';

const phrases = catalogue({ en, fr });

/** What is at stake in a question, and what each answer changes. */
export const adviceMessages = withRules(phrases.adviceMessages, {});
