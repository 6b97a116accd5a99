import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/playtest.ts';
import * as fr from '../../shared/locales/fr/window/playtest.ts';

const phrases = catalogue({ en, fr });

export const { playtestWords } = phrases;
