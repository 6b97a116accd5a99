import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/rules.ts';
import * as fr from '../../shared/locales/fr/window/rules.ts';

const phrases = catalogue({ en, fr });

export const { referenceWords } = phrases;
