import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/home.ts';
import * as fr from '../../shared/locales/fr/window/home.ts';

const phrases = catalogue({ en, fr });

export const { homeWords } = phrases;
