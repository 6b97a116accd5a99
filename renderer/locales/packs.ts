import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/packs.ts';
import * as fr from '../../shared/locales/fr/window/packs.ts';

const phrases = catalogue({ en, fr });

export const { packWords, countWords, severityWords } = phrases;
