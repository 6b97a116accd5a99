import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/danger.ts';
import * as fr from '../../shared/locales/fr/window/danger.ts';

export const { dangerWords, toolWords } = catalogue({ en, fr });
