import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/shortcuts.ts';
import * as fr from '../../shared/locales/fr/window/shortcuts.ts';

export const { marchWords, monsterWords, suggestionWords } = catalogue({ en, fr });
