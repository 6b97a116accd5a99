import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/host/shell.ts';
import * as fr from '../../shared/locales/fr/host/shell.ts';

const phrases = catalogue({ en, fr });

/** The text of native dialogs. */
export const words = phrases.words;
