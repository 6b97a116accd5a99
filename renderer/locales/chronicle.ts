import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/chronicle.ts';
import * as fr from '../../shared/locales/fr/window/chronicle.ts';

export const { blowWords, filterWords } = catalogue({ en, fr });
